// Warnings for functions that serialize and still go wrong, such as a transient field that nothing
// rebuilds. They never change a verdict.
#pragma once

#include <map>
#include <vector>

#include "closure/cluster_code.h"
#include "closure/serialization/object_graph.h"

namespace joblens::closure {

// Finds what Flink accepts and the cluster then breaks on: state that does not survive the trip.
class HazardFinder {
 public:
  explicit HazardFinder(jvm::Runtime& runtime) : runtime_(runtime) {}

  // Warnings about a function whose serialization writes the objects `shipped`.
  std::vector<Diagnostic> find(const jvm::ObjectGraph& graph,
                               const std::vector<jvm::GraphId>& shipped);

 private:
  jvm::Runtime& runtime_;
  // By the classes that are shipped.
  std::map<std::vector<jvm::ClassId>, FieldUses> uses_;
};

}  // namespace joblens::closure
