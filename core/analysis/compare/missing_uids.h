// Warns ahead of any comparison: an operator without a uid keeps its state only while the graph
// around it stays the same.
#pragma once

#include "analysis/analysis.h"

namespace joblens::analysis {

// Adds a note for each call that makes an operator with state and without a uid.
void noteMissingUids(Analysis& analysis);

}  // namespace joblens::analysis
