// What the job graph asks of the cluster: parallelism, slot groups, tasks and slots.
#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "base/text.h"
#include "chaining/steps.h"

namespace joblens::chaining {
namespace {

// For each vertex, the first of those that it reaches over the inputs that `joins` accepts.
template <typename Predicate>
std::vector<uint32_t> componentsOf(const JobGraph& job, Predicate joins) {
  std::vector<uint32_t> parent(job.vertices.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto rootOf = [&](uint32_t vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };
  for (uint32_t vertex = 0; vertex < parent.size(); ++vertex) {
    for (const VertexInput& input : job.vertices[vertex].inputs) {
      if (!joins(input)) continue;
      const uint32_t left = rootOf(vertex);
      const uint32_t right = rootOf(input.vertex);
      parent[std::max(left, right)] = std::min(left, right);
    }
  }
  for (uint32_t vertex = 0; vertex < parent.size(); ++vertex) parent[vertex] = rootOf(vertex);
  return parent;
}

// In BATCH mode each pipelined region has a default group of its own.
void splitDefaultGroup(const StreamGraph& graph, JobGraph& job) {
  const std::vector<uint32_t> regions = componentsOf(job, [&](const VertexInput& input) {
    const Exchange exchange = graph[input.edge].exchange.value;
    return (exchange == Exchange::Undefined ? graph.batchExchange : exchange) ==
           Exchange::Pipelined;
  });
  std::unordered_map<uint32_t, size_t> numbers;
  for (size_t i = 0; i < regions.size(); ++i) {
    if (job.vertices[i].slotGroup == "default") numbers.try_emplace(regions[i], numbers.size() + 1);
  }
  if (numbers.size() < 2) return;
  for (size_t i = 0; i < regions.size(); ++i) {
    std::string& group = job.vertices[i].slotGroup;
    if (group == "default")
      group = concat({"default (region ", std::to_string(numbers[regions[i]]), ")"});
  }
}

int64_t sumIfKnown(int64_t left, int64_t right) {
  return left < 0 || right < 0 ? -1 : left + right;
}

}  // namespace

void applyAdaptiveScheduler(const StreamGraph& graph, JobGraph& job) {
  // Vertices joined by FORWARD edges must run alike, so one's choice holds for all.
  const std::vector<uint32_t> groups = componentsOf(job, [](const VertexInput& input) {
    return input.partitioner == nameOf(Partitioner::Forward);
  });
  std::vector<int> parallelism(groups.size(), -1);
  std::vector<int> maxParallelism(groups.size(), -1);
  for (size_t i = 0; i < groups.size(); ++i) {
    const Vertex& vertex = job.vertices[i];
    const bool configured = std::ranges::any_of(
        vertex.operators, [&](NodeId id) { return graph[id].parallelismConfigured; });
    if (configured || !graph.schedulerChoosesParallelism)
      parallelism[groups[i]] = vertex.parallelism;
    int& most = maxParallelism[groups[i]];
    if (vertex.maxParallelism > 0 && (most < 0 || vertex.maxParallelism < most))
      most = vertex.maxParallelism;
  }
  for (size_t i = 0; i < groups.size(); ++i) {
    job.vertices[i].parallelism = parallelism[groups[i]];
    job.vertices[i].maxParallelism = maxParallelism[groups[i]];
  }
}

void assignSlots(const StreamGraph& graph, JobGraph& job) {
  if (graph.isBatch) splitDefaultGroup(graph, job);
  std::unordered_map<std::string_view, size_t> positions;
  for (const Vertex& vertex : job.vertices) {
    const auto [position, isNew] = positions.try_emplace(vertex.slotGroup, job.slotGroups.size());
    if (isNew) job.slotGroups.push_back({vertex.slotGroup});
    Demand& demand = job.slotGroups[position->second].demand;
    demand.tasks = sumIfKnown(demand.tasks, vertex.parallelism);
    demand.slots = demand.tasks < 0 ? -1 : std::max<int64_t>(demand.slots, vertex.parallelism);
  }
  for (const SlotGroup& group : job.slotGroups) {
    job.demand.tasks = sumIfKnown(job.demand.tasks, group.demand.tasks);
    job.demand.slots = sumIfKnown(job.demand.slots, group.demand.slots);
  }
}

}  // namespace joblens::chaining
