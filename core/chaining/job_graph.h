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
  // The head first.
  std::vector<NodeId> operators;
  std::vector<VertexInput> inputs;
};

struct EdgeVerdict {
  bool chained = false;
  // Bit i is set where the condition conditions()[i] of chaining/conditions.h fails.
  uint16_t failed = 0;
};

struct JobGraph {
  std::vector<Vertex> vertices;
  // By node.
  std::vector<std::string> operatorIds;
  std::vector<uint32_t> vertexOf;
  // By edge.
  std::vector<EdgeVerdict> edges;
  // What Flink throws while it builds the job graph, such as for a duplicate uid. The graph is
  // complete all the same.
  std::optional<Failure> failure;
};

// The stream graph must have no cycle.
JobGraph buildJobGraph(const StreamGraph& graph, const Release& release, Diagnostics& diagnostics);

}  // namespace joblens::chaining
