// Vertex names: "A -> B", "A -> (B, C)" and "A [Source: B]".
#include <algorithm>
#include <bit>

#include "base/limits.h"
#include "base/release_traits.h"
#include "base/text.h"
#include "chaining/steps.h"

namespace joblens::chaining {
namespace {

std::span<const NodeId> absorbedBy(const Vertex& vertex) {
  return std::span(vertex.operators).last(vertex.absorbedSources);
}

std::string listOfSources(const StreamGraph& graph, std::span<const NodeId> sources) {
  std::string text;
  for (const NodeId source : sources)
    text += concat({text.empty() ? " [" : ", ", graph[source].name});
  return text.empty() ? text : text + "]";
}

// In the order of a HashMap whose keys are the nodes' numbers.
std::string listOfAllAbsorbedSources(const StreamGraph& graph, const JobGraph& job) {
  std::vector<NodeId> sources;
  for (const Vertex& vertex : job.vertices)
    sources.insert(sources.end(), absorbedBy(vertex).begin(), absorbedBy(vertex).end());
  const size_t buckets = std::max<size_t>(16, std::bit_ceil((sources.size() * 4 + 2) / 3));
  std::ranges::stable_sort(sources, {}, [&](NodeId id) {
    return std::pair(static_cast<size_t>(graph[id].number) % buckets, id.index);
  });
  return listOfSources(graph, sources);
}

// Appends to one string, so that a long chain costs no more than its length.
void appendChained(const StreamGraph& graph, const JobGraph& job, NodeId head, std::string& name) {
  struct Piece {
    std::string_view text;
    NodeId node;
  };
  std::vector<NodeId> next;
  for (std::vector<Piece> pending{{"", head}}; !pending.empty();) {
    const Piece piece = pending.back();
    pending.pop_back();
    name += piece.text;
    if (!piece.node) continue;
    if (piece.node != head) name += graph[piece.node].name;
    next.clear();
    for (const EdgeId edge : graph[piece.node].outputs) {
      if (extendsChain(job.edges[edge.index])) next.push_back(graph[edge].to);
    }
    if (next.size() > 1) pending.push_back({")"});
    for (size_t i = next.size(); i > 1; --i) pending.push_back({", ", next[i - 1]});
    if (!next.empty()) pending.push_back({next.size() > 1 ? " -> (" : " -> ", next[0]});
  }
}

}  // namespace

void nameVertices(const StreamGraph& graph, const Release& release, JobGraph& job) {
  const bool listsAll = has(release, traits::kNamesListEveryAbsorbedSource);
  const std::string allSources = listsAll ? listOfAllAbsorbedSources(graph, job) : "";
  size_t bytes = 0;
  for (size_t i = 0; i < job.vertices.size(); ++i) {
    Vertex& vertex = job.vertices[i];
    const NodeId head = vertex.operators[0];
    if (graph.prefixesVertexNames) vertex.name = concat({"[vertex-", std::to_string(i), "]"});
    vertex.name += graph[head].name;
    vertex.name += listsAll ? allSources : listOfSources(graph, absorbedBy(vertex));
    appendChained(graph, job, head, vertex.name);
    enforce(limits::kAllStringBytes, bytes += vertex.name.size(), graph[head].location);
  }
}

}  // namespace joblens::chaining
