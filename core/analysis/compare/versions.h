// The two jobs of a comparison, and which operator of one is which of the other. They refer to
// their analyses, which must outlive them.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "analysis/analysis.h"

namespace joblens::analysis {

// One version of a job.
class Version {
 public:
  explicit Version(const Analysis& whole, size_t jobIndex = 0);

  size_t size() const { return graph.nodes.size(); }
  const std::string& id(chaining::NodeId node) const {
    return job.jobGraph.operatorIds[node.index];
  }
  uint32_t vertexIndex(chaining::NodeId node) const { return job.jobGraph.vertexOf[node.index]; }
  const chaining::Vertex& vertex(chaining::NodeId node) const {
    return job.jobGraph.vertices[vertexIndex(node)];
  }
  bool chained(chaining::EdgeId edge) const { return job.jobGraph.edges[edge.index].chained; }
  const Settings& settings() const { return analysis.settingsOf(index); }
  bool isPlan() const { return analysis.input == formats::InputKind::JobPlan; }
  // A savepoint has operators, and neither edges nor chains.
  bool isSavepoint() const { return analysis.input == formats::InputKind::Savepoint; }
  // A running job's plan has the IDs of chains, which are those of their heads. In a job with an
  // opaque part only uids give IDs. A uid that is not known hides those that derive from it.
  bool showsId(chaining::NodeId node) const { return !hiddenIds_[node.index]; }
  bool showsAllIds() const { return std::ranges::count(hiddenIds_, true) == 0; }

  const Analysis& analysis;
  // Among the analysis' jobs.
  size_t index;
  const flink::Job& job;
  const chaining::StreamGraph& graph;

 private:
  std::vector<bool> hiddenIds_;
};

// Which operators the author means to be the same in both versions, whatever their IDs are.
struct Pairing {
  // By old node, and by new node. Empty for an operator that was removed or added.
  std::vector<chaining::NodeId> newOf;
  std::vector<chaining::NodeId> oldOf;
};

struct Versions {
  Version before;
  Version after;
  Pairing pairing;

  chaining::NodeId newOf(chaining::NodeId old) const { return pairing.newOf[old.index]; }
  chaining::NodeId oldOf(chaining::NodeId now) const { return pairing.oldOf[now.index]; }
  // Before Flink 2.0, a savepoint knows an operator only by its ID.
  const std::string& nameOf(chaining::NodeId old) const {
    const std::string& own = before.graph[old].name;
    return own == before.id(old) && newOf(old) ? after.graph[newOf(old)].name : own;
  }
  // Whether each version that has the operator shows its ID.
  bool showIds(chaining::NodeId old) const {
    return before.showsId(old) && (!newOf(old) || after.showsId(newOf(old)));
  }
  bool idChanged(chaining::NodeId old) const {
    return newOf(old) && showIds(old) && before.id(old) != after.id(newOf(old));
  }
  // One remark covers all that a plan hides.
  bool isUnchecked(chaining::NodeId old) const { return !before.isPlan() && !showIds(old); }
  // Its ID is another in each run of one of the versions, and no uid hash makes up for that.
  bool hasRandomId(chaining::NodeId old) const {
    return newOf(old) && !after.graph[newOf(old)].uidHash &&
           (before.graph[old].hasRandomUid || after.graph[newOf(old)].hasRandomUid);
  }
};

Pairing pairOperators(const Version& before, const Version& after);

}  // namespace joblens::analysis
