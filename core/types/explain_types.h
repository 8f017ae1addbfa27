// Why a type falls back to Kryo, in the user's words.
#pragma once

#include "base/diagnostics.h"
#include "types/type_info.h"

namespace joblens::types {

// A clause such as "Click has no public constructor without arguments". For a POJO, that Kryo is
// forced.
Message fallbackReason(const TypeInfo& type);
// One sentence on what to do about it.
Message fallbackAdvice(const TypeInfo& type);
// What the rule demands.
Message titleOf(PojoRule rule);
// How the class fails it.
Message failureOf(const TypeInfo& type, const RuleResult& result);
// Each rule that the class fails, at its place.
std::vector<Note> failedRuleNotes(const TypeInfo& type);

}  // namespace joblens::types
