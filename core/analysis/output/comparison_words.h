// How Markdown and the diagrams word a comparison, so that all of them say the same.
#pragma once

#include "analysis/compare/comparison.h"

namespace joblens::analysis {

// One line, which also says whether the verdict is uncertain.
Message verdictOf(const Comparison& comparison);
Message wordFor(Fate fate);

}  // namespace joblens::analysis
