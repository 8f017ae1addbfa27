#pragma once

// The stack traces among an input's files, and the findings that they lead to.

#include "analysis/analysis.h"

namespace joblens::analysis {

std::vector<formats::Trace> findTraces(const Sources& sources);
// Adds a diagnostic for each. Beside a job it is a note, which points at the finding behind it.
void explainTraces(Analysis& analysis);

}  // namespace joblens::analysis
