#include "chaining/job_graph.h"

#include <unordered_map>

#include "base/release_traits.h"
#include "chaining/conditions.h"
#include "chaining/steps.h"

namespace joblens::chaining {
namespace {

void markAbsorbableSources(const StreamGraph& graph, const StreamNode& consumer, JobGraph& job) {
  std::unordered_map<int, size_t> streamsByInput;
  for (const EdgeId id : consumer.inputs) ++streamsByInput[graph[id].input];
  for (const EdgeId id : consumer.inputs) {
    const StreamNode& producer = graph[graph[id].from];
    job.edges[id.index].absorbable = producer.source == SourceKind::Flip27 &&
                                     producer.outputs.size() == 1 &&
                                     streamsByInput[graph[id].input] == 1;
  }
}

// One condition looks at the head of the producer's chain, so producers are judged first.
void judgeEdges(const StreamGraph& graph, JobGraph& job) {
  job.edges.resize(graph.edges.size());
  job.headOf.resize(graph.nodes.size());
  for (const NodeId id : topologicalOrder(graph)) {
    const StreamNode& consumer = graph[id];
    if (consumer.strategy.value == Strategy::HeadWithSources)
      markAbsorbableSources(graph, consumer, job);
    job.headOf[id.index] = id;
    for (const EdgeId edge : consumer.inputs) {
      EdgeVerdict& verdict = job.edges[edge.index];
      verdict.failed = failedConditions(linkOf(graph, job, edge));
      verdict.chained = verdict.failed == 0;
      if (extendsChain(verdict)) job.headOf[id.index] = job.headOf[graph[edge].from.index];
    }
  }
}

// Flink builds such a graph, but cannot schedule it.
void warnOfExcessParallelism(const StreamGraph& graph, const JobGraph& job,
                             Diagnostics& diagnostics) {
  for (const Vertex& vertex : job.vertices) {
    if (vertex.maxParallelism <= 0 || vertex.parallelism <= vertex.maxParallelism) continue;
    const StreamNode& head = graph[vertex.operators.front()];
    diagnostics.add(Severity::Warning,
                    Message("graph.above-max-parallelism", {{"operator", head.name},
                                                            {"parallelism", vertex.parallelism},
                                                            {"most", vertex.maxParallelism}}),
                    head.maxParallelism.location ? head.maxParallelism.location : head.location);
  }
}

}  // namespace

uint16_t failedConditions(const Link& link) {
  unsigned failed = 0;
  unsigned bit = 1;
  for (const Condition& condition : conditions()) {
    if (!condition.holds(link)) failed |= bit;
    bit <<= 1;
  }
  return static_cast<uint16_t>(failed);
}

Link linkOf(const StreamGraph& graph, const JobGraph& jobGraph, EdgeId edge) {
  const StreamEdge& link = graph[edge];
  return {graph,
          link,
          graph[link.from],
          graph[link.to],
          graph[jobGraph.headOf[link.from.index]],
          jobGraph.edges[edge.index].absorbable};
}

JobGraph buildJobGraph(const StreamGraph& graph, const Release& release, Diagnostics& diagnostics) {
  JobGraph job;
  judgeEdges(graph, job);
  assignOperatorIds(graph, job, diagnostics);
  formVertices(graph, release, job);
  nameVertices(graph, release, job);
  if (graph.isAdaptive && has(release, traits::kBatchIsAdaptiveByDefault))
    applyAdaptiveScheduler(graph, job);
  assignSlots(graph, job);
  if (!graph.isBatch) warnOfExcessParallelism(graph, job, diagnostics);
  return job;
}

}  // namespace joblens::chaining
