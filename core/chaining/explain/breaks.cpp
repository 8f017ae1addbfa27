// Each cause of a break: when it applies, whether the job needs it, and how to say it.
#include "chaining/explain/breaks.h"

#include <algorithm>

#include "chaining/explain/phrases.h"

namespace joblens::chaining {
namespace {

using Finding = std::optional<RootCause>;

struct Break : Link {
  EdgeVerdict result;
  Phrases phrases;

  bool fails(ConditionId condition) const { return chaining::fails(result, condition); }
  MessageArgument producer() const { return named("from", from); }
  MessageArgument consumer() const { return named("to", to); }
  MessageArgument partitioner() const { return {"partitioner", nameOf(edge.partitioner.value)}; }
  MessageArgument place(Location location) const { return {"place", phrases.place(location)}; }
  MessageArgument quote(Location location) const { return {"quote", phrases.quote(location)}; }
};

// These partitioners decide which subtask sees which record, and so the job's results.
Finding routing(const Break& it) {
  const Location location =
      it.edge.partitioner.location ? it.edge.partitioner.location : it.to.location;
  const auto needed = [&](Message message) {
    return RootCause{Necessity::Needed, {std::move(message), location}};
  };
  switch (it.edge.partitioner.value) {
    case Partitioner::Hash:
      if (it.to.parallelism.cause == Cause::Intrinsic)
        return needed(Message("edge.unkeyed", {it.consumer(), it.place(location)}));
      if (isFromPlan(it.to)) return needed(Message("edge.keyed.unseen", {it.consumer()}));
      return needed(Message("edge.keyed", {it.consumer(), it.place(location)}));
    case Partitioner::Broadcast:
      return needed(Message("edge.broadcast", {it.consumer(), it.place(location)}));
    case Partitioner::Global:
      return needed(Message("edge.global", {it.consumer(), it.place(location)}));
    case Partitioner::Custom:
      return needed(Message("edge.custom", {it.consumer(), it.place(location)}));
    default:
      return {};
  }
}

Finding iteration(const Break& it) {
  if (!it.fails(ConditionId::OperatorFactories)) return {};
  const StreamNode& end = it.from.hasFactory ? it.to : it.from;
  return RootCause{Necessity::Needed,
                   {Message("edge.iteration", {named("operator", end)}), end.location}};
}

Finding severalInputs(const Break& it) {
  if (!it.fails(ConditionId::SingleInput)) return {};
  const MessageArgument count{"count", static_cast<int64_t>(it.to.inputs.size())};
  return RootCause{
      Necessity::Needed,
      {Message("edge.inputs", {it.partitioner(), it.consumer(), count}), it.to.location}};
}

Finding batchExchange(const Break& it) {
  if (!it.fails(ConditionId::PipelinedExchange)) return {};
  return RootCause{Necessity::Needed,
                   {Message("edge.batch-exchange", {it.producer(), it.consumer()}),
                    it.edge.exchange.location ? it.edge.exchange.location : it.to.location}};
}

// The adaptive batch scheduler shows an unchained FORWARD edge as RESCALE.
bool mayHideForward(const Break& it) {
  return isFromPlan(it.to) && it.graph.isBatch && it.edge.partitioner.value == Partitioner::Rescale;
}

// rebalance(), rescale() and shuffle(), or an operator that brings one of them along.
Finding redistribution(const Break& it) {
  const Setting<Partitioner>& partitioner = it.edge.partitioner;
  if (!it.fails(ConditionId::ForwardPartitioner) || partitioner.cause == Cause::Default) return {};
  if (mayHideForward(it)) return {};
  if (partitioner.cause == Cause::Intrinsic) {
    return RootCause{Necessity::Needed,
                     {Message("edge.redistributed.intrinsic", {it.partitioner(), it.consumer()}),
                      it.to.location}};
  }
  Message message = isFromPlan(it.to) ? Message("edge.redistributed.unseen", {it.partitioner()})
                                      : Message("edge.redistributed",
                                                {it.partitioner(), it.quote(partitioner.location)});
  return RootCause{Necessity::Deliberate, {std::move(message), partitioner.location}};
}

Necessity judgeParallelism(const StreamNode& from, const StreamNode& to) {
  const auto either = [&](Cause cause) {
    return from.parallelism.cause == cause || to.parallelism.cause == cause;
  };
  // Chaining these would hold the rest of the job to one subtask.
  if (either(Cause::Intrinsic)) return Necessity::Needed;
  // A plan does not show whether an operator has to run so, was told to, or just came to.
  if (isFromPlan(from)) return Necessity::Unexplained;
  // A source at 1 reads in order, or cannot be split; watermarks only follow it.
  if (from.parallelism.value == 1 &&
      (from.role == Role::Source || from.parallelism.cause == Cause::Inherited)) {
    return from.parallelism.cause == Cause::Explicit ? Necessity::Deliberate : Necessity::Needed;
  }
  const bool bothChosen =
      from.parallelism.cause == Cause::Explicit && to.parallelism.cause == Cause::Explicit;
  return bothChosen ? Necessity::Deliberate : Necessity::Accidental;
}

Finding unequalParallelism(const Break& it) {
  if (!it.fails(ConditionId::SameParallelism)) return {};
  const auto standsOut = [](const StreamNode& node) {
    return node.parallelism.cause != Cause::Default && node.parallelism.cause != Cause::Job;
  };
  const bool blamesConsumer = it.to.parallelism.cause == Cause::Explicit || !standsOut(it.from);
  const StreamNode& odd = blamesConsumer ? it.to : it.from;
  return RootCause{judgeParallelism(it.from, it.to),
                   {Message("edge.parallelism", {it.partitioner(),
                                                 {"left", it.phrases.parallelism(it.from)},
                                                 {"right", it.phrases.parallelism(it.to)}}),
                    odd.parallelism.location ? odd.parallelism.location : odd.location}};
}

Finding chainingOff(const Break& it) {
  if (!it.fails(ConditionId::ChainingEnabled)) return {};
  const Location location = it.graph.chainingEnabled.location;
  return RootCause{Necessity::Deliberate,
                   {Message("edge.chaining-off", {it.quote(location)}), location}};
}

Finding strategyOf(const Break& it, const StreamNode& node) {
  const Setting<Strategy>& strategy = node.strategy;
  const MessageArgument name = named("operator", node);
  const bool never = strategy.value == Strategy::Never;
  if (strategy.cause == Cause::Explicit) {
    return RootCause{Necessity::Deliberate,
                     {never ? Message("edge.never", {name, it.quote(strategy.location)})
                            : Message("edge.new-chain", {name, it.quote(strategy.location)}),
                      strategy.location}};
  }
  const MessageArgument value{"strategy", nameOf(strategy.value)};
  if (strategy.cause == Cause::Unseen)
    return RootCause{Necessity::Unexplained,
                     {Message("edge.assumed-strategy", {name, value}), node.location}};
  if (strategy.value == Strategy::Head && strategy.cause == Cause::Default)
    return RootCause{Necessity::Accidental,
                     {Message("edge.head-by-default", {name}), node.location}};
  return RootCause{Necessity::Needed, {Message("edge.own-strategy", {name, value}), node.location}};
}

Finding producerStrategy(const Break& it) {
  return it.fails(ConditionId::ProducerStrategy) ? strategyOf(it, it.from) : Finding();
}

Finding consumerStrategy(const Break& it) {
  return it.fails(ConditionId::ConsumerStrategy) ? strategyOf(it, it.to) : Finding();
}

Finding slotGroups(const Break& it) {
  if (!it.fails(ConditionId::SameSlotGroup)) return {};
  // A group reaches further down than the operator that it was given to, which is easy to miss.
  const auto inherits = [](const StreamNode& node) {
    return node.slotGroup.cause == Cause::Inherited && node.slotGroup.value != "default";
  };
  return RootCause{
      inherits(it.from) || inherits(it.to) ? Necessity::Accidental : Necessity::Deliberate,
      {Message("edge.slot-groups",
               {{"left", it.phrases.slotGroup(it.from)}, {"right", it.phrases.slotGroup(it.to)}}),
       it.to.slotGroup.location ? it.to.slotGroup.location : it.from.slotGroup.location}};
}

Finding yielding(const Break& it) {
  if (!it.fails(ConditionId::NoYieldBehindLegacySource)) return {};
  const MessageArgument head = named("head", it.head);
  return RootCause{Necessity::Accidental,
                   {isFromPlan(it.head)
                        ? Message("edge.yields.unseen", {it.consumer(), head})
                        : Message("edge.yields", {it.consumer(), head, it.place(it.head.location)}),
                    it.to.location}};
}

Finding unequalMaxParallelism(const Break& it) {
  if (!it.fails(ConditionId::SameMaxParallelism)) return {};
  const auto valueOf = [&](const StreamNode& node) {
    const Setting<int>& most = node.maxParallelism;
    if (most.value < 0) return Message("edge.max-parallelism.unset");
    return Message("edge.max-parallelism.set", {{"value", most.value}, it.place(most.location)});
  };
  const Location rule = it.graph.chainsDifferentMaxParallelism.location;
  return RootCause{Necessity::Deliberate,
                   {Message("edge.max-parallelism", {it.producer(),
                                                     {"left", valueOf(it.from)},
                                                     it.consumer(),
                                                     {"right", valueOf(it.to)},
                                                     it.place(rule)}),
                    it.to.maxParallelism.location ? it.to.maxParallelism.location
                                                  : it.from.maxParallelism.location}};
}

// Among causes with the same verdict, the earlier one is named.
constexpr Finding (*kCauses[])(const Break&) = {
    routing,        iteration,          severalInputs,    batchExchange,
    redistribution, chainingOff,        consumerStrategy, producerStrategy,
    slotGroups,     unequalParallelism, yielding,         unequalMaxParallelism};

// Its parallelism, strategy and partitioners are all stand-ins.
Finding opaqueEnd(const Break& it) {
  for (const StreamNode* end : {&it.from, &it.to}) {
    if (end->role == Role::Opaque && end->strategy.cause == Cause::Unseen)
      return RootCause{Necessity::Unexplained,
                       {Message("edge.opaque", {named("operator", *end)}), end->location}};
  }
  return {};
}

RootCause chained(const Break& it) {
  const MessageArgument parallelism{"parallelism", it.to.parallelism.value};
  Message message = it.absorbable && it.to.inputs.size() > 1
                        ? Message("edge.absorbed", {it.producer(), it.consumer()})
                        : Message("edge.chained", {it.producer(), it.consumer(), parallelism});
  return {Necessity::Chained, {std::move(message), it.to.location}};
}

// What a job plan hides, less what the rest of it rules out.
RootCause remainingCauses(const Break& it, bool chainsAnything) {
  Message list("edge.maybe.strategy", {it.producer(), it.consumer()});
  const auto offer = [&](bool possible, const Message& cause) {
    if (possible) list = Message("edge.maybe.list", {{"rest", list}, {"last", cause}});
  };
  offer(it.to.slotGroup.cause == Cause::Unseen, Message("edge.maybe.slot-groups"));
  offer(it.head.role == Role::Source,
        Message("edge.maybe.yields", {it.consumer(), named("head", it.head)}));
  offer(it.to.maxParallelism.cause == Cause::Unseen ||
            it.to.maxParallelism.value != it.from.maxParallelism.value,
        Message("edge.maybe.max-parallelism"));
  offer(it.edge.exchange.cause == Cause::Unseen, Message("edge.maybe.batch-exchange"));
  offer(mayHideForward(it), Message("edge.maybe.rescale"));
  offer(!chainsAnything, Message("edge.maybe.chaining-off"));
  return {Necessity::Unexplained,
          {Message("edge.unexplained", {it.partitioner(), {"causes", list}}), it.to.location}};
}

}  // namespace

std::string_view nameOf(Necessity verdict) {
  constexpr std::string_view kNames[] = {"chained", "needed", "deliberate", "accidental",
                                         "unexplained"};
  return kNames[static_cast<size_t>(verdict)];
}

BreakExplainer::BreakExplainer(const StreamGraph& graph, const JobGraph& jobGraph,
                               const Sources& sources)
    : graph_(graph),
      jobGraph_(jobGraph),
      sources_(sources),
      chainsAnything_(std::ranges::any_of(jobGraph.edges, &EdgeVerdict::chained)) {}

RootCause BreakExplainer::explain(EdgeId edge) const {
  const Link link = linkOf(graph_, jobGraph_, edge);
  const Break it{link, jobGraph_.edges[edge.index], Phrases(sources_, link.to.location)};
  if (it.result.chained) return chained(it);
  if (Finding unknown = opaqueEnd(it)) return std::move(*unknown);
  // Flink adds no REBALANCE where the code names a partitioner, so parallelism is not to blame.
  const bool hasOwnPartitioner =
      it.fails(ConditionId::ForwardPartitioner) && link.edge.partitioner.cause != Cause::Default;
  Finding root;
  for (const auto find : kCauses) {
    if (find == unequalParallelism && hasOwnPartitioner) continue;
    Finding cause = find(it);
    if (cause && (!root || cause->verdict < root->verdict)) root = std::move(cause);
    if (root && root->verdict == Necessity::Needed) break;
  }
  return root ? std::move(*root) : remainingCauses(it, chainsAnything_);
}

}  // namespace joblens::chaining
