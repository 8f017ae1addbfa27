// Notices likely mistakes in a request, such as a misspelt configuration key or an answer that
// nothing asked for. It only adds diagnostics.
#pragma once

#include "analysis/analysis.h"

namespace joblens::analysis {

// Adds a diagnostic for each part of the request that has no effect, or that Flink would not take.
void noteSlips(Analysis& analysis);

}  // namespace joblens::analysis
