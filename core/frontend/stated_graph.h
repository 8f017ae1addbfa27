// What the front ends for descriptions and plans share. Their texts state a graph outright, so it
// may have a cycle or leave out what Flink's IDs depend on.
#pragma once

#include "models/flink/job.h"

namespace joblens::formats {

// The edges of one cycle, in order. Empty where there is none.
std::vector<chaining::EdgeId> findCycle(const chaining::StreamGraph& graph);

// Replaces IDs that rest on guesses, which must not pass for Flink's. `labels` are by node.
void useLabelsForIds(flink::Job& job, std::vector<std::string> labels);

// For a source whose kind the text leaves open: the user's answer, else its present kind as an
// assumption. Call it before the job graph is built, and relyOnSourceKinds after.
using SourceGuesses = std::unordered_map<chaining::NodeId, Basis>;
Basis guessSourceKind(chaining::StreamNode& source, std::string_view label,
                      Assumptions& assumptions);
void relyOnSourceKinds(const flink::Job& job, const SourceGuesses& guesses,
                       Assumptions& assumptions);

}  // namespace joblens::formats
