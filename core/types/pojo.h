// The POJO rule: whether Flink serializes a class field by field, or hands it to Kryo.
#pragma once

#include "types/reflection.h"
#include "types/type_info.h"

namespace joblens::types {

struct PojoVerdict {
  // Unknown where a superclass whose members are not known could decide it.
  jvm::Answer isPojo = jvm::Answer::Unknown;
  // Every rule that applies to the class and can be decided, in Flink's order.
  std::vector<RuleResult> rules;
};

// `hierarchy` ends with the class and its superclasses.
PojoVerdict judgePojo(jvm::Classes& classes, const Release& release, jvm::ClassId id,
                      const Hierarchy& hierarchy);

// "public-class", as reports and messages name it.
std::string_view nameOf(PojoRule rule);

}  // namespace joblens::types
