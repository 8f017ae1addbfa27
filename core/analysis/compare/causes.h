// Traces a changed operator ID back to the edit that changed it, which may be on another operator.
#pragma once

#include <optional>
#include <vector>

#include "analysis/compare/versions.h"

namespace joblens::analysis {

// By old node: for an operator whose ID changed, the edit behind it, with a location in the new
// files.
std::vector<std::optional<Note>> findIdCauses(const Versions& versions);

}  // namespace joblens::analysis
