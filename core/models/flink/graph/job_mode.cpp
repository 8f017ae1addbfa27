// What holds for a whole graph: its runtime mode, its scheduler and its checkpoints.
#include <algorithm>

#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/graph/overrides.h"
#include "models/flink/graph/translation.h"

namespace joblens::flink {
namespace {

const Transformation* findUnboundedSource(Session& session, const Environment& environment) {
  const std::vector<bool> used = predecessorsOf(session, environment.roots);
  const Transformation* first = nullptr;
  for (size_t i = 0; i < used.size(); ++i) {
    const Transformation& source = session[TransformId(i)];
    if (!used[i] || source.shape != Shape::Source) continue;
    session.runtime.assumptions.rely(source.boundedBasis);
    if (!source.isBounded && first == nullptr) first = &source;
  }
  return first;
}

void configureBatch(const Options& options, chaining::StreamGraph& graph) {
  using chaining::Exchange;
  const OptionValue& shuffle = options.read(Option::ShuffleMode);
  if (shuffle.is("ALL_EXCHANGES_PIPELINED")) graph.batchExchange = Exchange::Pipelined;
  if (shuffle.is("ALL_EXCHANGES_HYBRID_FULL")) graph.batchExchange = Exchange::HybridFull;
  if (shuffle.is("ALL_EXCHANGES_HYBRID_SELECTIVE")) graph.batchExchange = Exchange::HybridSelective;
  graph.schedulerChoosesParallelism = options.read(Option::AutoParallelism).flag().value;
}

}  // namespace

std::optional<Rejection> configureGraph(Session& session, const Environment& environment,
                                        Plan& plan) {
  const Options& options = environment.options;
  chaining::StreamGraph& graph = plan.graph;
  graph.chainingEnabled = options.read(Option::Chaining).flag();
  graph.chainsDifferentMaxParallelism = options.read(Option::ChainsDifferentMaxParallelism).flag();
  graph.prefixesVertexNames = options.read(Option::IndexPrefix).flag().value;
  const OptionValue& mode = options.read(Option::RuntimeMode);
  const Transformation* unbounded =
      mode.is("STREAMING") ? nullptr : findUnboundedSource(session, environment);
  graph.isBatch = mode.is("BATCH") || (mode.is("AUTOMATIC") && unbounded == nullptr);
  if (graph.isBatch) configureBatch(options, graph);
  if (has(session.runtime.release, traits::kBatchIsAdaptiveByDefault)) {
    graph.isAdaptive = graph.isBatch && (options.read(Option::Scheduler).is("") ||
                                         options.read(Option::Scheduler).is("AdaptiveBatch"));
  } else {
    graph.isAdaptive = options.read(Option::Scheduler).is("AdaptiveBatch");
  }
  plan.overrides = readOverrides(session, environment);
  plan.name = options.peek(Option::JobName).setting.value;
  if (plan.name.empty()) plan.name = graph.isBatch ? "Flink Batch Job" : "Flink Streaming Job";
  if (!graph.isBatch || unbounded == nullptr) return std::nullopt;
  return Rejection{
      kIllegalState,
      "Detected an UNBOUNDED source with the 'execution.runtime-mode' set to 'BATCH'. This "
      "combination is not allowed, please set the 'execution.runtime-mode' to STREAMING or "
      "AUTOMATIC",
      unbounded->node.location,
      Message("graph.unbounded-in-batch", {{"source", unbounded->node.name}})};
}

std::optional<Rejection> checkCheckpointing(Session& session, const Environment& environment,
                                            const Plan& plan) {
  const Options& options = environment.options;
  const chaining::StreamGraph& graph = plan.graph;
  // Options are read only where the graph has something that they could forbid.
  const auto checkpoints = [&] {
    const OptionValue& interval = options.read(Option::CheckpointInterval);
    return !graph.isBatch && !interval.is("") && !interval.is("-1");
  };
  const auto unaligned = [&] {
    return options.read(Option::UnalignedCheckpoints).flag().value && checkpoints() &&
           !options.read(Option::ForcedUnalignedCheckpoints).flag().value;
  };
  constexpr std::string_view kForceAdvice =
      "\nThe user can force Unaligned Checkpoints by using "
      "'execution.checkpointing.unaligned.forced'";
  const auto loop = std::ranges::find(graph.nodes, false, &chaining::StreamNode::hasFactory);
  if (loop != graph.nodes.end() && checkpoints() &&
      !options.read(Option::ForcedCheckpoints).flag().value) {
    return Rejection{kUnsupported,
                     "Checkpointing is currently not supported by default for iterative jobs, as "
                     "we cannot guarantee exactly once semantics. State checkpoints happen "
                     "normally, but records in-transit during the snapshot will be lost upon "
                     "failure. \nThe user can force enable state checkpoints with the reduced "
                     "guarantees by calling: env.enableCheckpointing(interval,true)",
                     loop->location};
  }
  if (loop != graph.nodes.end() && unaligned()) {
    return Rejection{
        kUnsupported,
        concat({"Unaligned Checkpoints are currently not supported for iterative jobs, "
                "as rescaling would require alignment (in addition to the reduced "
                "checkpointing guarantees).",
                kForceAdvice}),
        loop->location};
  }
  for (const chaining::StreamEdge& edge : graph.edges) {
    if (edge.partitioner.value != chaining::Partitioner::Custom || !unaligned()) continue;
    return Rejection{kUnsupported,
                     concat({"Unaligned checkpoints are currently not supported for custom "
                             "partitioners, as rescaling is not guaranteed to work correctly.",
                             kForceAdvice}),
                     edge.partitioner.location};
  }
  for (const TransformId origin : plan.origins) {
    if (!session[origin].selectsInputs || !checkpoints()) continue;
    return Rejection{kUnsupported,
                     "Checkpointing is currently not supported for operators that implement "
                     "InputSelectable:…",
                     session[origin].node.location};
  }
  return std::nullopt;
}

std::vector<bool> predecessorsOf(Session& session, std::vector<TransformId> roots) {
  std::vector<bool> listed(session.transformationCount());
  std::vector<bool> entered(listed.size());
  while (!roots.empty()) {
    const TransformId next = roots.back();
    roots.pop_back();
    if (entered[next.index]) continue;
    listed[next.index] = entered[next.index] = true;
    for (const TransformId input : session[next].inputs) {
      listed[input.index] = true;
      if (!session[next].hidesPredecessors) roots.push_back(input);
    }
  }
  return listed;
}

}  // namespace joblens::flink
