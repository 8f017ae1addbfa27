// The fix for a restore that would lose state or hand it to the wrong operator.
#pragma once

#include <optional>

#include "analysis/compare/restore.h"

namespace joblens::analysis {

// One set of edits that leads all the state that it can back to its operators. It is checked by
// analysing the edited source and restoring into that.
std::optional<Fix> findCure(Cache& cache, const Versions& versions, const Restore& restore);

}  // namespace joblens::analysis
