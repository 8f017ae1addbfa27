// What Flink demands of a key, and of a field that a job names by position or by text. Each
// function throws TypeError where Flink throws. It gives an Unknown type, or false, where it cannot
// tell.
#pragma once

#include <variant>

#include "types/type_info.h"

namespace joblens::types {

inline constexpr std::string_view kInvalidProgram =
    "org.apache.flink.api.common.InvalidProgramException";

// As in sum(1) or keyBy("user.id").
using FieldChoice = std::variant<int64_t, std::string>;

// The parts of a key type that keyBy refuses: arrays, enums, and POJOs without hashCode().
std::vector<TypeRef> unhashableParts(const TypeRef& key);
bool checkKey(const TypeRef& key);
// The key type of keyBy(0, 1) or keyBy("a.b").
TypeRef keyOfFields(const TypeRef& record, const std::vector<FieldChoice>& fields);
// What Flink's comparator for such a key makes serializers for, in its order: all of a POJO, and a
// tuple's fields up to the last in the key.
std::vector<TypeRef> comparedParts(const TypeRef& record, const std::vector<FieldChoice>& fields);
// The field that sum, min or max works on.
TypeRef aggregatedField(const TypeRef& record, const FieldChoice& field);
bool checkSummable(const TypeInfo& field);
// The result of project(2, 0).
TypeRef projection(const TypeRef& record, const std::vector<FieldChoice>& positions);

}  // namespace joblens::types
