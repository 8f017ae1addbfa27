// Finds the chains that were split or joined between two versions of a job.
#pragma once

#include <vector>

#include "analysis/compare/versions.h"

namespace joblens::analysis {

// Old and new vertices that hold the same operators, differently divided.
struct ChainChange {
  std::vector<uint32_t> before;
  std::vector<uint32_t> after;
};

std::vector<ChainChange> findChainChanges(const Versions& versions);

}  // namespace joblens::analysis
