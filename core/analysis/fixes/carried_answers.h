#pragma once

// A fix is checked by analysing the edited sources, which must get the same answers as the
// original.

#include <span>

#include "analysis/analysis.h"

namespace joblens::analysis {

// The request's answers for the sources as the edits leave them, so that a trial of the edits runs
// the same program. Each answer to a question at a place is keyed by where that place has moved.
StringMap answersAfter(std::span<const TextEdit> edits, const Analysis& original,
                       const Sources& edited);

}  // namespace joblens::analysis
