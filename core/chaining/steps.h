// The steps of buildJobGraph, in their order. Each fills in its part of the job graph, and may read
// what the earlier ones wrote.
#pragma once

#include "chaining/job_graph.h"

namespace joblens::chaining {

// The chained edges that lead down a chain, unlike those from an absorbed source.
inline bool extendsChain(const EdgeVerdict& verdict) {
  return verdict.chained && !verdict.absorbable;
}

void assignOperatorIds(const StreamGraph& graph, JobGraph& job, Diagnostics& diagnostics);
void formVertices(const StreamGraph& graph, const Release& release, JobGraph& job);
void nameVertices(const StreamGraph& graph, const Release& release, JobGraph& job);
void applyAdaptiveScheduler(const StreamGraph& graph, JobGraph& job);
void assignSlots(const StreamGraph& graph, JobGraph& job);

}  // namespace joblens::chaining
