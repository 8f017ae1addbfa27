// Whether the new version can open a savepoint at all: its release must know the format of
// _metadata, and its backend the format of the keyed state.
#pragma once

#include "analysis/compare/comparison.h"

namespace joblens::analysis {

// Reports what stands in the way, and changes the fate of the operators that it concerns.
void checkSavepointFormat(const Versions& versions, JobComparison& job, Comparison& comparison);

}  // namespace joblens::analysis
