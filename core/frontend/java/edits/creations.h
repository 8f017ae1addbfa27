// The edit that declares a member class static, with what that asks of the code that names or
// creates the class.
#pragma once

#include "frontend/java/edits/outer_values.h"

namespace joblens::java {

// Each creation passes the values, which the caller adds to the constructors: last, or first where
// takesValuesFirst. The class gets these type parameters of the outer one. May throw Obstacle.
std::vector<TextEdit> declareStatic(SourceClasses& classes, const Trail& type,
                                    std::span<const OuterValue> values,
                                    std::span<const Node* const> typeParameters);

std::vector<const Node*> constructorsOf(const Node& type);
// Nothing can follow a variable number of arguments.
bool takesValuesFirst(const Node& type);
// Adds items to a List in brackets, at the end that the class takes its values at.
TextEdit addToList(const Trail& type, const Node& list, std::span<const std::string> items);

}  // namespace joblens::java
