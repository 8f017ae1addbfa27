// The two jobs of a comparison, and which operator of one is which of the other. They refer to
// their analyses, which must outlive them.
#pragma once

#include <string>
#include <vector>

#include "analysis/analysis.h"

namespace joblens::analysis {

// One version of a job.
class Version {
 public:
  explicit Version(const Analysis& whole, size_t index = 0)
      : analysis(whole), job(whole.findings.jobs[index]), graph(job.streamGraph) {}

  size_t size() const { return graph.nodes.size(); }
  const std::string& id(chaining::NodeId node) const {
    return job.jobGraph.operatorIds[node.index];
  }
  uint32_t vertexIndex(chaining::NodeId node) const { return job.jobGraph.vertexOf[node.index]; }
  const chaining::Vertex& vertex(chaining::NodeId node) const {
    return job.jobGraph.vertices[vertexIndex(node)];
  }
  bool chained(chaining::EdgeId edge) const { return job.jobGraph.edges[edge.index].chained; }
  bool isPlan() const { return analysis.input == formats::InputKind::JobPlan; }
  // A running job's plan has the IDs of chains, which are those of their heads.
  bool showsId(chaining::NodeId node) const {
    return !isPlan() || vertex(node).operators.front() == node;
  }

  const Analysis& analysis;
  const flink::Job& job;
  const chaining::StreamGraph& graph;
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
  bool idChanged(chaining::NodeId old) const {
    return newOf(old) && before.showsId(old) && before.id(old) != after.id(newOf(old));
  }
};

Pairing pairOperators(const Version& before, const Version& after);

}  // namespace joblens::analysis
