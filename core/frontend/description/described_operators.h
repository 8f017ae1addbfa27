#pragma once

// Reads the graph of a pipeline description. Each setting keeps the place of its member, for
// diagnostics and fixes.

#include "frontend/description/json_members.h"
#include "frontend/stated_graph.h"

namespace joblens::formats {

// What an operator has unless it says otherwise.
struct OperatorDefaults {
  chaining::Setting<int> parallelism;
  chaining::Setting<int> maxParallelism{-1};
};

struct DescribedOperators {
  // By node.
  std::vector<std::string> ids;
  std::vector<std::span<const Json>> functions;
  SourceGuesses sourceGuesses;
};

// Adds a description's "operators" and their edges to the graph. Throws BadInput.
DescribedOperators readOperators(std::span<const Json> operators, const OperatorDefaults& defaults,
                                 chaining::StreamGraph& graph, Assumptions& assumptions);

// The rules for keys that are left out. The writer leaves out what they would give anyway.
chaining::Role impliedRole(const chaining::StreamNode& node);
chaining::Partitioner impliedPartitioner(const chaining::StreamNode& from,
                                         const chaining::StreamNode& to);
chaining::Setting<std::string> impliedSlotGroup(const chaining::StreamGraph& graph,
                                                const chaining::StreamNode& node);
int impliedInputNumber(size_t position, size_t inputCount);

}  // namespace joblens::formats
