#include "analysis/compare/missing_uids.h"

#include <set>

namespace joblens::analysis {

void noteMissingUids(Analysis& analysis) {
  const bool showsUids = analysis.input == formats::InputKind::Java ||
                         analysis.input == formats::InputKind::Description;
  if (!showsUids) return;
  std::set<Location> noted;
  for (size_t job = 0; job < analysis.findings.jobs.size(); ++job) {
    const chaining::StreamGraph& graph = analysis.findings.jobs[job].streamGraph;
    if (graph.isBatch) continue;
    for (const chaining::StreamNode& node : graph.nodes) {
      if (node.state != chaining::State::Yes || node.uid || !node.location) continue;
      if (!noted.insert(node.location).second) continue;
      analysis.findings.diagnostics.add(
          {.severity = Severity::Note,
           .message = Message("compare.no-uid", {{"name", node.name}}),
           .locations = {node.location},
           .job = job});
    }
  }
}

}  // namespace joblens::analysis
