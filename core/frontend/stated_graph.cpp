#include "frontend/stated_graph.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::formats {

using chaining::EdgeId;
using chaining::NodeId;
using chaining::SourceKind;

std::vector<EdgeId> findCycle(const chaining::StreamGraph& graph) {
  std::vector<bool> isOrdered(graph.nodes.size());
  for (const NodeId id : topologicalOrder(graph)) isOrdered[id.index] = true;
  const auto start = std::find(isOrdered.begin(), isOrdered.end(), false);
  if (start == isOrdered.end()) return {};
  // Every node that is left has an input that is left, so walking upstream must come round.
  std::vector<EdgeId> path;
  std::unordered_map<NodeId, size_t> positions;
  NodeId node(static_cast<size_t>(start - isOrdered.begin()));
  while (positions.try_emplace(node, path.size()).second) {
    path.push_back(*std::ranges::find_if(
        graph[node].inputs, [&](EdgeId edge) { return !isOrdered[graph[edge].from.index]; }));
    node = graph[path.back()].from;
  }
  return {path.rbegin(), path.rend() - static_cast<std::ptrdiff_t>(positions[node])};
}

void useLabelsForIds(flink::Job& job, std::vector<std::string> labels) {
  job.idsAreFlinks = false;
  for (chaining::Vertex& vertex : job.jobGraph.vertices)
    vertex.id = labels[vertex.operators[0].index];
  job.jobGraph.operatorIds = std::move(labels);
}

Basis guessSourceKind(chaining::StreamNode& source, std::string_view label,
                      Assumptions& assumptions) {
  std::string id = concat({"source:", label});
  const bool isLegacy = source.source == SourceKind::Legacy;
  if (const std::string* answer = assumptions.answer(id))
    source.source = *answer == "legacy" ? SourceKind::Legacy : SourceKind::Flip27;
  const MessageArgument name{"source", source.name};
  return assumptions.add({.id = std::move(id),
                          .kind = AssumptionKind::Connector,
                          .message = isLegacy ? Message("plan.assume-legacy", {name})
                                              : Message("plan.assume-flip27", {name}),
                          .location = source.location,
                          .assumed = isLegacy ? "legacy" : "flip27",
                          .choices = {"legacy", "flip27"}});
}

void relyOnSourceKinds(const flink::Job& job, const SourceGuesses& guesses,
                       Assumptions& assumptions) {
  const auto rely = [&](NodeId source) {
    if (const auto guess = guesses.find(source); guess != guesses.end())
      assumptions.rely(guess->second);
  };
  for (const chaining::StreamEdge& edge : job.streamGraph.edges) {
    if (edge.partitioner.value != chaining::Partitioner::Forward) continue;
    const chaining::StreamNode& consumer = job.streamGraph[edge.to];
    if (consumer.yields) rely(job.jobGraph.headOf[edge.from.index]);
    if (consumer.strategy.value == chaining::Strategy::HeadWithSources) rely(edge.from);
  }
}

}  // namespace joblens::formats
