// Gathers chains into vertices, in the order in which Flink lists them.
#include <algorithm>
#include <map>

#include "base/release_traits.h"
#include "chaining/steps.h"

namespace joblens::chaining {
namespace {

struct Chain {
  std::vector<NodeId> operators;
  // The edges that leave it. An operator's own come after those of the operators chained to it.
  std::vector<EdgeId> exits;
};

Chain walkChain(const StreamGraph& graph, const JobGraph& job, NodeId head) {
  Chain chain{{head}};
  std::vector<std::pair<NodeId, size_t>> path{{head, 0}};
  while (!path.empty()) {
    const std::vector<EdgeId>& outputs = graph[path.back().first].outputs;
    if (path.back().second < outputs.size()) {
      const EdgeId edge = outputs[path.back().second++];
      if (!extendsChain(job.edges[edge.index])) continue;
      chain.operators.push_back(graph[edge].to);
      path.emplace_back(graph[edge].to, 0);
      continue;
    }
    for (const EdgeId edge : outputs) {
      if (!job.edges[edge.index].chained) chain.exits.push_back(edge);
    }
    path.pop_back();
  }
  return chain;
}

// Moves each edge up to the first one whose result it shares.
void gatherSharedResults(const StreamGraph& graph, std::vector<EdgeId>& exits) {
  using Result = std::tuple<NodeId, Partitioner, Location, int, int, std::optional<std::string>>;
  std::map<Result, size_t> firsts;
  std::vector<std::pair<size_t, size_t>> order;
  for (size_t i = 0; i < exits.size(); ++i) {
    const StreamEdge& edge = graph[exits[i]];
    const StreamNode& to = graph[edge.to];
    const Exchange exchange = edge.exchange.value == Exchange::Undefined && graph.isBatch
                                  ? graph.batchExchange
                                  : edge.exchange.value;
    if (exchange == Exchange::Undefined || exchange == Exchange::Pipelined) {
      order.emplace_back(i, i);
      continue;
    }
    const Partitioner partitioner = edge.partitioner.value;
    const bool hasSelector = partitioner == Partitioner::Hash || partitioner == Partitioner::Custom;
    const bool isOpen =
        graph.isAdaptive && graph.schedulerChoosesParallelism && !to.parallelismConfigured;
    const bool loosened = graph.isAdaptive && partitioner == Partitioner::Forward &&
                          edge.partitioner.cause == Cause::Default;
    const Result result{edge.from,
                        loosened ? Partitioner::Rescale : partitioner,
                        hasSelector ? edge.partitioner.location : Location(),
                        isOpen ? -1 : to.parallelism.value,
                        to.maxParallelism.value,
                        edge.sideOutput};
    order.emplace_back(firsts.try_emplace(result, i).first->second, i);
  }
  std::ranges::sort(order);
  const std::vector<EdgeId> old = exits;
  for (size_t i = 0; i < exits.size(); ++i) exits[i] = old[order[i].second];
}

class VertexBuilder {
 public:
  VertexBuilder(const StreamGraph& graph, const Release& release, JobGraph& job)
      : graph_(graph), release_(release), job_(job), missingInputs_(graph.nodes.size()) {}

  void run() {
    job_.vertexOf.assign(graph_.nodes.size(), kUnplaced);
    for (size_t i = 0; i < graph_.edges.size(); ++i) {
      if (!job_.edges[i].chained) ++missingInputs_[graph_.edges[i].to.index];
    }
    std::vector<NodeId> roots;
    for (size_t i = 0; i < graph_.nodes.size(); ++i) {
      const NodeId id(i);
      if (job_.headOf[i] == id && missingInputs_[i] == 0 && !isAbsorbed(id)) roots.push_back(id);
    }
    for (const NodeId root : roots) place(root);
    for (size_t root = 0; root < roots.size(); ++root) placeConsumers(root);
    for (Vertex& vertex : job_.vertices) connect(vertex);
  }

 private:
  static constexpr uint32_t kUnplaced = UINT32_MAX;

  bool isAbsorbed(NodeId id) const {
    if (graph_[id].outputs.size() != 1) return false;
    const EdgeVerdict& verdict = job_.edges[graph_[id].outputs[0].index];
    return verdict.chained && verdict.absorbable;
  }

  void place(NodeId head) {
    Chain chain = walkChain(graph_, job_, head);
    if (chain.exits.size() > 2 && has(release_, traits::kSharesBlockingResults))
      gatherSharedResults(graph_, chain.exits);
    const StreamNode& node = graph_[head];
    Vertex vertex{.id = job_.operatorIds[head.index],
                  .parallelism = node.parallelism.value,
                  .maxParallelism = node.maxParallelism.value,
                  .slotGroup = node.slotGroup.value,
                  .operators = std::move(chain.operators)};
    for (const EdgeId edge : node.inputs) {
      if (!job_.edges[edge.index].chained) continue;
      vertex.operators.push_back(graph_[edge].from);
      ++vertex.absorbedSources;
    }
    for (const NodeId member : vertex.operators)
      job_.vertexOf[member.index] = static_cast<uint32_t>(job_.vertices.size());
    for (const EdgeId edge : chain.exits) --missingInputs_[graph_[edge].to.index];
    job_.vertices.push_back(std::move(vertex));
    exits_.push_back(std::move(chain.exits));
  }

  // Depth first, taking each consumer as soon as all of its producers are placed.
  void placeConsumers(size_t root) {
    for (std::vector<std::pair<size_t, size_t>> path{{root, 0}}; !path.empty();) {
      const auto [vertex, next] = path.back();
      if (next == exits_[vertex].size()) {
        path.pop_back();
        continue;
      }
      ++path.back().second;
      const NodeId consumer = graph_[exits_[vertex][next]].to;
      if (job_.vertexOf[consumer.index] != kUnplaced || missingInputs_[consumer.index] > 0)
        continue;
      path.emplace_back(job_.vertices.size(), 0);
      place(consumer);
    }
  }

  void connect(Vertex& vertex) const {
    for (const EdgeId id : graph_[vertex.operators[0]].inputs) {
      if (job_.edges[id.index].chained) continue;
      const StreamEdge& edge = graph_[id];
      // The adaptive scheduler may give the two ends different parallelism.
      const bool loosened = graph_.isAdaptive && edge.partitioner.cause == Cause::Default &&
                            edge.partitioner.value == Partitioner::Forward;
      vertex.inputs.push_back({job_.vertexOf[edge.from.index], id,
                               nameOf(loosened ? Partitioner::Rescale : edge.partitioner.value)});
    }
  }

  const StreamGraph& graph_;
  const Release& release_;
  JobGraph& job_;
  // By node: the edges into it from vertices that are not placed yet.
  std::vector<size_t> missingInputs_;
  // By vertex.
  std::vector<std::vector<EdgeId>> exits_;
};

}  // namespace

void formVertices(const StreamGraph& graph, const Release& release, JobGraph& job) {
  VertexBuilder(graph, release, job).run();
}

}  // namespace joblens::chaining
