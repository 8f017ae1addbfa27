// Flink's ClosureCleaner as a table of rules. It works on a snapshot of a function's objects and
// changes nothing, so every level can be tried on the same function.
#pragma once

#include "closure/function.h"

namespace joblens::closure {

// The Flink and Java releases that a job runs on.
struct Platform {
  const Release& release;
  int java;
};

// Where Flink throws for a function.
struct Stop {
  // CheckFails, ClosedPackage, EnsureFails or ShipFails.
  StepKind kind = StepKind::CheckFails;
  // The object that the exception's message speaks of.
  jvm::GraphId object;
  bool keptOuter = false;
};

struct Cleaning {
  // Its `failure` is left for the caller to word.
  Verdict verdict;
  std::optional<Stop> stop;
  // What the verdict rests on.
  std::vector<Basis> bases;
  // Serialization of the cleaned function.
  jvm::Walk walk;
};

// Does to the graph what Flink does to a function, without changing it.
Cleaning tryCleaning(const jvm::ObjectGraph& graph, Level level, Treatment treatment,
                     Platform platform);
// Only serializes it, with these fields null already, as building the job graph does.
Cleaning tryShipping(const jvm::ObjectGraph& graph, const std::vector<jvm::LinkRef>& nulled,
                     Platform platform);

}  // namespace joblens::closure
