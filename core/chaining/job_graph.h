// The job graph that Flink builds from a stream graph: which edges chain, the vertices that result,
// and Flink's own IDs and names for them. Every operator is in exactly one vertex. Its NodeIds and
// EdgeIds are the stream graph's.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/failure.h"
#include "chaining/stream_graph.h"

namespace joblens::chaining {

struct VertexInput {
  uint32_t vertex = 0;
  EdgeId edge;
  std::string_view partitioner;
};

struct Vertex {
  std::string id;
  std::string name;
  int parallelism = 1;
  int maxParallelism = -1;
  std::string slotGroup;
  // The head first, then the rest depth first, then the sources that the head absorbed. Flink
  // lists no operator ID for those.
  std::vector<NodeId> operators;
  size_t absorbedSources = 0;
  std::vector<VertexInput> inputs;
};

struct EdgeVerdict {
  bool chained = false;
  // See Link::absorbable. If it also chains, the consumer is the head and takes the source in.
  bool absorbable = false;
  // Bit i is set where the condition conditions()[i] of chaining/conditions.h fails.
  uint16_t failed = 0;
};

// Both are -1 where the batch scheduler decides.
struct Demand {
  int64_t tasks = 0;
  int64_t slots = 0;
};

struct SlotGroup {
  std::string name;
  Demand demand;
};

struct JobGraph {
  // In Flink's topological order.
  std::vector<Vertex> vertices;
  // By node.
  std::vector<std::string> operatorIds;
  std::vector<uint32_t> vertexOf;
  // The head of the node's chain. An absorbed source is its own.
  std::vector<NodeId> headOf;
  // By edge.
  std::vector<EdgeVerdict> edges;
  std::vector<SlotGroup> slotGroups;
  Demand demand;
  // What Flink throws while it builds the job graph, such as for a duplicate uid. The graph is
  // complete all the same.
  std::optional<Failure> failure;
};

// The stream graph must have no cycle.
JobGraph buildJobGraph(const StreamGraph& graph, const Release& release, Diagnostics& diagnostics);

}  // namespace joblens::chaining
