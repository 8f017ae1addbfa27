#include "chaining/stream_graph.h"

#include "base/limits.h"

namespace joblens::chaining {

NodeId StreamGraph::add(StreamNode node) {
  enforce(limits::kOperators, nodes.size() + 1, node.location);
  nodes.push_back(std::move(node));
  return NodeId(nodes.size() - 1);
}

EdgeId StreamGraph::connect(StreamEdge edge) {
  enforce(limits::kEdges, edges.size() + 1, (*this)[edge.to].location);
  const EdgeId id(edges.size());
  (*this)[edge.from].outputs.push_back(id);
  (*this)[edge.to].inputs.push_back(id);
  edges.push_back(std::move(edge));
  return id;
}

std::vector<NodeId> topologicalOrder(const StreamGraph& graph) {
  std::vector<NodeId> order;
  std::vector<size_t> waiting(graph.nodes.size());
  for (size_t i = 0; i < graph.nodes.size(); ++i) {
    waiting[i] = graph.nodes[i].inputs.size();
    if (waiting[i] == 0) order.emplace_back(i);
  }
  for (size_t next = 0; next < order.size(); ++next) {
    for (const EdgeId edge : graph[order[next]].outputs) {
      if (--waiting[graph[edge].to.index] == 0) order.push_back(graph[edge].to);
    }
  }
  return order;
}

std::string_view nameOf(Strategy strategy) {
  constexpr std::string_view kNames[] = {"ALWAYS", "NEVER", "HEAD", "HEAD_WITH_SOURCES"};
  return kNames[static_cast<size_t>(strategy)];
}

std::string_view nameOf(Partitioner partitioner) {
  constexpr std::string_view kNames[] = {"FORWARD",   "REBALANCE", "RESCALE", "SHUFFLE",
                                         "BROADCAST", "GLOBAL",    "HASH",    "CUSTOM"};
  return kNames[static_cast<size_t>(partitioner)];
}

std::string_view nameOf(Exchange exchange) {
  constexpr std::string_view kNames[] = {"UNDEFINED", "PIPELINED", "BATCH", "HYBRID_FULL",
                                         "HYBRID_SELECTIVE"};
  return kNames[static_cast<size_t>(exchange)];
}

}  // namespace joblens::chaining
