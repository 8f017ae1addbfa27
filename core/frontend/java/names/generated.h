#pragma once

#include "frontend/java/names/declarations.h"

namespace joblens::java {

// Adds what javac writes for a class, a record or an enum, and what Lombok's annotations ask for.
void addGeneratedMembers(Declarations& declarations, ClassInfo& info);

// The modifiers that a field has without showing them.
uint32_t impliedFieldFlags(const ClassInfo& info, const Node& field);
// Lombok makes every member of such a class static.
bool isUtilityClass(const ClassInfo& info);
// Whether Lombok may leave the field out of equals() and hashCode().
bool isLeftOutOfHash(const FieldInfo& field);
bool hasBuilder(const ClassInfo& info);
// Null where a field that is declared as a variable has no annotation of this simple name.
const Node* fieldAnnotation(const FieldInfo& field, std::string_view name);
// The builder's field that tells whether a field with a default has been set.
std::string setFlagName(std::string_view field);

}  // namespace joblens::java
