// The first half of a chaining fix: guessing edits. A guess may be wrong, since each is tried
// before it is offered.
#pragma once

#include "analysis/analysis.h"

namespace joblens::analysis {

// Edits that might make an edge chain, the likeliest first. None has been tried. Each deals with
// every condition that the edge fails.
std::vector<Fix> chainingCandidates(Cache& cache, const Analysis& analysis, const flink::Job& job,
                                    chaining::EdgeId edge);

}  // namespace joblens::analysis
