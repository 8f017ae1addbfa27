// The chaining rule: each condition with its test and its explanation.
#include "chaining/conditions.h"

#include "chaining/explanation.h"

namespace joblens::chaining {
namespace {

constexpr Condition kChainingEnabled{
    "chaining-enabled", [] { return Message("condition.chaining-enabled"); },
    [](const Link& link) { return link.graph.chainingEnabled.value; },
    [](const Link& link) {
      const Setting<bool>& enabled = link.graph.chainingEnabled;
      return explained(enabled.value ? Message("condition.chaining-enabled.on")
                                     : Message("condition.chaining-enabled.off"),
                       {{Message("condition.of.chaining"), enabled}});
    }};

constexpr Condition kSingleInput{
    "single-input", [] { return Message("condition.single-input"); },
    [](const Link& link) { return link.to.inputs.size() == 1 || link.absorbable; },
    [](const Link& link) {
      const MessageArgument to{"to", link.to.name};
      const auto count = static_cast<int64_t>(link.to.inputs.size());
      if (count == 1) return explained(Message("condition.single-input.one", {to}), {});
      if (link.absorbable) {
        return explained(Message("condition.single-input.absorbed", {to, {"from", link.from.name}}),
                         {strategyEvidence(link.to)});
      }
      return explained(Message("condition.single-input.many", {to, {"count", count}}),
                       {{Message("condition.of.inputs", {to}), Cause::Explicit, link.to.location}});
    }};

constexpr Condition kSameSlotGroup{
    "same-slot-group", [] { return Message("condition.same-slot-group"); },
    [](const Link& link) { return link.from.slotGroup.value == link.to.slotGroup.value; },
    [](const Link& link) {
      return explained(
          Message("condition.same-slot-group.values", {{"from", link.from.name},
                                                       {"left", link.from.slotGroup.value},
                                                       {"to", link.to.name},
                                                       {"right", link.to.slotGroup.value}}),
          {slotGroupEvidence(link.from), slotGroupEvidence(link.to)});
    }};

constexpr Condition kSameParallelism{
    "same-parallelism", [] { return Message("condition.same-parallelism"); },
    [](const Link& link) { return link.from.parallelism.value == link.to.parallelism.value; },
    [](const Link& link) {
      return explained(
          Message("condition.same-parallelism.values", {{"from", link.from.name},
                                                        {"left", link.from.parallelism.value},
                                                        {"to", link.to.name},
                                                        {"right", link.to.parallelism.value}}),
          {parallelismEvidence(link.from), parallelismEvidence(link.to)});
    }};

constexpr Condition kForwardPartitioner{
    "forward-partitioner", [] { return Message("condition.forward-partitioner"); },
    [](const Link& link) { return link.edge.partitioner.value == Partitioner::Forward; },
    [](const Link& link) {
      const Setting<Partitioner>& partitioner = link.edge.partitioner;
      const MessageArgument name{"partitioner", nameOf(partitioner.value)};
      if (partitioner.cause != Cause::Default) {
        return explained(Message("condition.forward-partitioner.set", {name}),
                         {{Message("condition.of.partitioner"), partitioner}});
      }
      return explained(
          Message(
              "condition.forward-partitioner.chosen",
              {name, {"left", link.from.parallelism.value}, {"right", link.to.parallelism.value}}),
          {parallelismEvidence(link.from), parallelismEvidence(link.to)});
    }};

constexpr Condition kPipelinedExchange{
    "pipelined-exchange", [] { return Message("condition.pipelined-exchange"); },
    [](const Link& link) { return link.edge.exchange.value != Exchange::Batch; },
    [](const Link& link) {
      return explained(Message("condition.pipelined-exchange.value",
                               {{"exchange", nameOf(link.edge.exchange.value)}}),
                       {{Message("condition.of.exchange"), link.edge.exchange}});
    }};

constexpr Condition kOperatorFactories{
    "operator-factories", [] { return Message("condition.operator-factories"); },
    [](const Link& link) { return link.from.hasFactory && link.to.hasFactory; },
    [](const Link& link) {
      const StreamNode& bare = link.from.hasFactory ? link.to : link.from;
      if (bare.hasFactory) return explained(Message("condition.operator-factories.both"), {});
      return explained(Message("condition.operator-factories.none", {{"operator", bare.name}}),
                       {{Message("condition.of.kind", {{"operator", bare.name}}), Cause::Explicit,
                         bare.location}});
    }};

Explanation explainStrategy(const StreamNode& node) {
  const MessageArgument name{"operator", node.name};
  if (!node.hasFactory) return explained(Message("condition.strategy.none", {name}), {});
  return explained(
      Message("condition.strategy.value", {name, {"strategy", nameOf(node.strategy.value)}}),
      {strategyEvidence(node)});
}

constexpr Condition kProducerStrategy{
    "producer-strategy", [] { return Message("condition.producer-strategy"); },
    [](const Link& link) { return link.from.strategy.value != Strategy::Never; },
    [](const Link& link) { return explainStrategy(link.from); }};

constexpr Condition kConsumerStrategy{
    "consumer-strategy", [] { return Message("condition.consumer-strategy"); },
    [](const Link& link) {
      return link.to.strategy.value == Strategy::Always ||
             (link.to.strategy.value == Strategy::HeadWithSources &&
              link.from.source == SourceKind::Flip27);
    },
    [](const Link& link) { return explainStrategy(link.to); }};

constexpr Condition kNoYieldBehindLegacySource{
    "no-yield-behind-legacy-source", [] { return Message("condition.no-yield"); },
    [](const Link& link) { return !link.to.yields || link.head.source != SourceKind::Legacy; },
    [](const Link& link) {
      const MessageArgument to{"to", link.to.name};
      const MessageArgument head{"head", link.head.name};
      if (link.head.role != Role::Source && link.head.strategy.cause != Cause::Unseen)
        return explained(Message("condition.no-yield.other-head", {head}), {});
      if (!link.to.yields)
        return explained(Message("condition.no-yield.never", {to}), {kindEvidence(link.to)});
      if (link.head.source != SourceKind::Legacy) {
        return explained(Message("condition.no-yield.other-head", {head}),
                         {kindEvidence(link.head)});
      }
      return explained(Message("condition.no-yield.both", {to, head}),
                       {kindEvidence(link.to), kindEvidence(link.head)});
    }};

constexpr Condition kSameMaxParallelism{
    "same-max-parallelism", [] { return Message("condition.same-max-parallelism"); },
    [](const Link& link) {
      return link.graph.chainsDifferentMaxParallelism.value ||
             link.from.maxParallelism.value == link.to.maxParallelism.value;
    },
    [](const Link& link) {
      const Evidence demanded{Message("condition.of.max-parallelism-rule"),
                              link.graph.chainsDifferentMaxParallelism};
      if (link.graph.chainsDifferentMaxParallelism.value)
        return explained(Message("condition.same-max-parallelism.off"), {demanded});
      return explained(
          Message("condition.same-max-parallelism.values",
                  {{"from", link.from.name},
                   {"left", maxParallelismText(link.from)},
                   {"to", link.to.name},
                   {"right", maxParallelismText(link.to)}}),
          {demanded, maxParallelismEvidence(link.from), maxParallelismEvidence(link.to)});
    }};

constexpr Condition kConditions[] = {
    kChainingEnabled,           kSingleInput,        kSameSlotGroup,
    kSameParallelism,           kForwardPartitioner, kPipelinedExchange,
    kOperatorFactories,         kProducerStrategy,   kConsumerStrategy,
    kNoYieldBehindLegacySource, kSameMaxParallelism};

}  // namespace

std::span<const Condition> conditions() { return kConditions; }

}  // namespace joblens::chaining
