// The way into this folder. A fix is a list of text edits, and is offered only if analysing the
// edited source shows its effect.
#pragma once

#include "analysis/analysis.h"

namespace joblens::analysis {

// Adds a diagnostic for each break that looks accidental.
void noteAccidentalBreaks(Analysis& analysis);
// These try candidate edits by analysing the edited source, and keep those that work.
void addChainingFixes(Cache& cache, Analysis& analysis);
void addClosureFixes(Cache& cache, Analysis& analysis);
void addTypeFixes(Cache& cache, Analysis& analysis);

}  // namespace joblens::analysis
