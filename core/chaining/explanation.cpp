#include "chaining/explanation.h"

namespace joblens::chaining {
namespace {

Message originOf(const Evidence& evidence) {
  const MessageArgument subject{"subject", evidence.subject};
  switch (evidence.cause) {
    case Cause::Default:
      return Message("condition.origin.default", {subject});
    case Cause::Job:
      return Message("condition.origin.job", {subject});
    case Cause::Explicit:
      return Message("condition.origin.explicit", {subject});
    case Cause::Inherited:
      return Message("condition.origin.inherited", {subject});
    case Cause::Intrinsic:
      return Message("condition.origin.intrinsic", {subject});
    case Cause::Unseen:
      break;
  }
  return Message("condition.origin.unseen", {subject});
}

}  // namespace

Explanation explained(Message message, std::initializer_list<Evidence> evidence) {
  Explanation explanation{std::move(message)};
  for (const Evidence& value : evidence) {
    explanation.notes.push_back({originOf(value), value.location});
    explanation.unseen = explanation.unseen || value.cause == Cause::Unseen;
  }
  return explanation;
}

Evidence parallelismEvidence(const StreamNode& node) {
  return {Message("condition.of.parallelism", {{"operator", node.name}}), node.parallelism};
}

Evidence maxParallelismEvidence(const StreamNode& node) {
  return {Message("condition.of.max-parallelism", {{"operator", node.name}}), node.maxParallelism};
}

Evidence slotGroupEvidence(const StreamNode& node) {
  return {Message("condition.of.slot-group", {{"operator", node.name}}), node.slotGroup};
}

Evidence strategyEvidence(const StreamNode& node) {
  return {Message("condition.of.strategy", {{"operator", node.name}}), node.strategy};
}

Evidence kindEvidence(const StreamNode& node) {
  return {Message("condition.of.kind", {{"operator", node.name}}),
          node.strategy.cause == Cause::Unseen ? Cause::Unseen : Cause::Explicit, node.location};
}

Message maxParallelismText(const StreamNode& node) {
  if (node.maxParallelism.value <= 0) return Message("condition.value.unset");
  return Message("condition.value.number", {{"number", node.maxParallelism.value}});
}

}  // namespace joblens::chaining
