#include "analysis/compare/versions.h"

namespace joblens::analysis {

Version::Version(const Analysis& whole, size_t jobIndex)
    : analysis(whole),
      index(jobIndex),
      job(whole.findings.jobs[jobIndex]),
      graph(job.streamGraph),
      hiddenIds_(size()) {
  if (isPlan()) {
    for (size_t node = 0; node < size(); ++node)
      hiddenIds_[node] = vertex(chaining::NodeId(node)).operators.front().index != node;
    return;
  }
  for (const chaining::NodeId id : topologicalOrder(graph)) {
    const chaining::StreamNode& node = graph[id];
    bool isHidden = !job.idsAreFlinks;
    for (const chaining::EdgeId edge : node.inputs)
      isHidden = isHidden || hiddenIds_[graph[edge].from.index];
    if (node.uid) isHidden = node.uid->cause == chaining::Cause::Unseen;
    hiddenIds_[id.index] = isHidden;
  }
}

}  // namespace joblens::analysis
