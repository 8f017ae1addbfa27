// The second half of a chaining fix: judging an edit, by comparing the job with what the edited
// source gives.
#pragma once

#include "models/flink/job.h"

namespace joblens::analysis {

// It has the same operators and edges, and no operator whose output could depend on its number of
// subtasks has another.
bool keepsResults(const flink::Job& before, const flink::Job& after);

// What changes besides the edge that the fix is for. The jobs must have the same shape.
std::vector<Note> sideEffects(const flink::Job& before, const flink::Job& after,
                              chaining::EdgeId fixed);

}  // namespace joblens::analysis
