#include "analysis/output/comparison_words.h"

#include <algorithm>

namespace joblens::analysis {
namespace {

Message wordFor(RestoreVerdict verdict) {
  switch (verdict) {
    case RestoreVerdict::Restored:
      return Message("output.restore.restored");
    case RestoreVerdict::Lost:
      return Message("output.restore.lost");
    case RestoreVerdict::Rejected:
      return Message("output.restore.rejected");
    case RestoreVerdict::RejectedAndLost:
      return Message("output.restore.rejected-and-lost");
    case RestoreVerdict::NotCompared:
      break;
  }
  return Message("output.restore.not-compared");
}

}  // namespace

Message verdictOf(const Comparison& comparison) {
  Message verdict = wordFor(comparison.verdict);
  const bool hasAccepted = std::ranges::any_of(
      comparison.diagnostics, [](const auto& each) { return !!acceptanceOf(each.diagnostic); });
  if (hasAccepted && comparison.verdict == RestoreVerdict::Restored)
    verdict = Message("output.but-accepted", {{"verdict", verdict}});
  const bool isDoubted = comparison.versions && !comparison.certain;
  return isDoubted ? Message("output.uncertain-job", {{"job", verdict}}) : verdict;
}

Message wordFor(Fate fate) {
  switch (fate) {
    case Fate::Restored:
      return Message("output.state.restored");
    case Fate::Lost:
      return Message("output.state.lost");
    case Fate::Misassigned:
      return Message("output.state.misassigned");
    case Fate::Rejected:
      return Message("output.state.rejected");
    case Fate::Unknown:
      return Message("output.state.unknown");
    default:
      return Message("output.state.none");
  }
}

}  // namespace joblens::analysis
