#pragma once

#include "analysis/analysis.h"

namespace joblens::analysis {

// Adds a note for each call that makes an operator with state and without a uid.
void noteMissingUids(Analysis& analysis);

}  // namespace joblens::analysis
