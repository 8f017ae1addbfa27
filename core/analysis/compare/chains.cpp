#include "analysis/compare/chains.h"

#include <algorithm>

namespace joblens::analysis {
namespace {

// One version's vertices while they are sorted into changes.
struct Chains {
  const Version& version;
  const std::vector<chaining::NodeId>& partners;
  std::vector<bool> seen = std::vector<bool>(version.job.jobGraph.vertices.size());
};

// Adds the other version's vertices that share an operator with this vertex.
void addPartners(const Chains& own, uint32_t vertex, Chains& other, std::vector<uint32_t>& found) {
  for (const chaining::NodeId node : own.version.job.jobGraph.vertices[vertex].operators) {
    const chaining::NodeId partner = own.partners[node.index];
    if (!partner || other.seen[other.version.vertexIndex(partner)]) continue;
    found.push_back(other.version.vertexIndex(partner));
    other.seen[found.back()] = true;
  }
}

}  // namespace

std::vector<ChainChange> findChainChanges(const Versions& versions) {
  Chains before{versions.before, versions.pairing.newOf};
  Chains after{versions.after, versions.pairing.oldOf};
  std::vector<ChainChange> changes;
  for (uint32_t start = 0; start < before.seen.size(); ++start) {
    if (before.seen[start]) continue;
    before.seen[start] = true;
    ChainChange change{{start}, {}};
    for (size_t old = 0, now = 0; old < change.before.size();) {
      addPartners(before, change.before[old++], after, change.after);
      while (now < change.after.size())
        addPartners(after, change.after[now++], before, change.before);
    }
    if (change.before.size() + change.after.size() <= 2) continue;
    std::ranges::sort(change.before);
    std::ranges::sort(change.after);
    changes.push_back(std::move(change));
  }
  return changes;
}

}  // namespace joblens::analysis
