// Makes one list of edits, none of which overlap, out of several.
#pragma once

#include <optional>
#include <vector>

#include "base/source.h"

namespace joblens::analysis {

// Sorts the edits, drops repeats and joins insertions at one place. False if some overlap.
bool reconcile(std::vector<TextEdit>& edits);

// The edits of the original text that have the effect of `first` and then `second`, which edits the
// result of `first`. Both are reconciled. Empty where one of `second` straddles one of `first`.
std::optional<std::vector<TextEdit>> compose(std::vector<TextEdit> first,
                                             const std::vector<TextEdit>& second);

}  // namespace joblens::analysis
