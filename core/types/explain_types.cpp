#include "types/explain_types.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::types {
namespace {

struct Wording {
  const char* first;
  const char* second;
};

// In the order of PojoRule: its title, and its failure.
constexpr Wording kRuleWordings[] = {
    {"types.rule.public-class", "types.fails.public-class"},
    {"types.rule.has-fields", "types.fails.has-fields"},
    {"types.rule.unique-names", "types.fails.unique-names"},
    {"types.rule.getters", "types.fails.getters"},
    {"types.rule.setters", "types.fails.setters"},
    {"types.rule.no-custom-serialization", "types.fails.no-custom-serialization"},
    {"types.rule.constructor", "types.fails.constructor"},
};

// In the order of Fallback: the reason, and the advice.
constexpr Wording kFallbackWordings[] = {
    {"types.why.forced", "types.advice.forced"},
    {nullptr, "types.advice.pojo"},
    {"types.why.object", "types.advice.concrete"},
    {"types.why.interface", "types.advice.concrete"},
    {"types.why.collection", "types.advice.collection"},
    {"types.why.recursive", "types.advice.recursive"},
    {"types.why.library", "types.advice.library"},
    {"types.why.row", "types.advice.row"},
    {"types.why.erased", "types.advice.erased"},
    {"types.why.stated", "types.advice.stated"},
    {"types.why.described", "types.advice.pojo"},
};

}  // namespace

Message fallbackReason(const TypeInfo& type) {
  if (type.fallback == Fallback::PojoRule)
    return failureOf(type, *std::ranges::find(type.rules, false, &RuleResult::holds));
  return {kFallbackWordings[static_cast<size_t>(type.fallback)].first, {{"type", shortName(type)}}};
}

Message fallbackAdvice(const TypeInfo& type) {
  return {kFallbackWordings[static_cast<size_t>(type.fallback)].second,
          {{"type", shortName(type)}}};
}

Message titleOf(PojoRule rule) { return Message(kRuleWordings[static_cast<size_t>(rule)].first); }

Message failureOf(const TypeInfo& type, const RuleResult& result) {
  const bool isInner = result.rule == PojoRule::Constructor && !result.culprits.empty();
  return {isInner ? "types.fails.inner" : kRuleWordings[static_cast<size_t>(result.rule)].second,
          {{"type", shortName(type)}, {"names", join(result.culprits, ", ")}}};
}

std::vector<Note> failedRuleNotes(const TypeInfo& type) {
  std::vector<Note> notes;
  for (const RuleResult& result : type.rules) {
    if (!result.holds)
      notes.push_back(
          {Message("types.failed", {{"reason", failureOf(type, result)}}), result.location});
  }
  return notes;
}

}  // namespace joblens::types
