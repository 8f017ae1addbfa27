#include "analysis/invariants.h"

#include <algorithm>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "base/text.h"

namespace joblens::analysis {
namespace {

using chaining::EdgeId;
using chaining::JobGraph;
using chaining::NodeId;
using chaining::StreamGraph;

void require(bool holds, std::string_view otherwise) {
  if (!holds) throw InternalFault{std::string(otherwise)};
}

// Makes sure that each of some things is met exactly once.
class RollCall {
 public:
  RollCall(size_t count, std::string_view otherwise) : met_(count), otherwise_(otherwise) {}

  void meet(size_t index) {
    require(index < met_.size() && !met_[index], otherwise_);
    met_[index] = true;
  }
  void finish() const { require(std::ranges::count(met_, false) == 0, otherwise_); }

 private:
  std::vector<bool> met_;
  std::string_view otherwise_;
};

void checkStreamGraph(const flink::Job& job) {
  const StreamGraph& graph = job.streamGraph;
  RollCall inputs(graph.edges.size(), "an edge is not the input of exactly one operator");
  RollCall outputs(graph.edges.size(), "an edge is not the output of exactly one operator");
  for (size_t index = 0; index < graph.nodes.size(); ++index) {
    const chaining::StreamNode& node = graph.nodes[index];
    for (const EdgeId edge : node.inputs) {
      inputs.meet(edge.index);
      require(graph[edge].to == NodeId(index), "an operator's input leads elsewhere");
    }
    for (const EdgeId edge : node.outputs) {
      outputs.meet(edge.index);
      require(graph[edge].from == NodeId(index), "an operator's output starts elsewhere");
    }
    for (const uint32_t function : node.functions)
      require(function < job.functions.size(), "an operator's function is not in its job");
  }
  inputs.finish();
  outputs.finish();
}

void checkVertices(const StreamGraph& graph, const JobGraph& chains) {
  const size_t operators = graph.nodes.size();
  require(chains.operatorIds.size() == operators && chains.vertexOf.size() == operators &&
              chains.headOf.size() == operators && chains.edges.size() == graph.edges.size(),
          "the job graph is not of the stream graph's size");
  RollCall placed(operators, "an operator is not in exactly one vertex");
  for (size_t index = 0; index < chains.vertices.size(); ++index) {
    const chaining::Vertex& vertex = chains.vertices[index];
    require(vertex.operators.size() > vertex.absorbedSources, "a vertex has no head");
    for (const NodeId member : vertex.operators) {
      placed.meet(member.index);
      require(chains.vertexOf[member.index] == index, "an operator names another's vertex");
    }
    require(vertex.id == chains.operatorIds[vertex.operators[0].index],
            "a vertex does not have its head's ID");
  }
  placed.finish();
}

void checkChainedEdges(const StreamGraph& graph, const JobGraph& chains) {
  RollCall edges(graph.edges.size(), "an edge is not either chained or one input of a vertex");
  for (size_t index = 0; index < graph.edges.size(); ++index) {
    if (!chains.edges[index].chained) continue;
    edges.meet(index);
    const chaining::StreamEdge& edge = graph.edges[index];
    require(chains.edges[index].failed == 0, "a chained edge fails a condition");
    require(chains.vertexOf[edge.from.index] == chains.vertexOf[edge.to.index],
            "a chained edge leaves its vertex");
  }
  for (size_t index = 0; index < chains.vertices.size(); ++index) {
    for (const chaining::VertexInput& input : chains.vertices[index].inputs) {
      edges.meet(input.edge.index);
      const chaining::StreamEdge& edge = graph[input.edge];
      require(chains.vertexOf[edge.from.index] == input.vertex &&
                  chains.vertexOf[edge.to.index] == index,
              "a vertex's input is not where its edge is");
      require(input.vertex < index, "a vertex comes before its input");
    }
  }
  edges.finish();
}

// Flink rejects a job in which two uids collide, and Joblens still draws it.
void checkIdsDiffer(const flink::Job& job) {
  if (job.jobGraph.failure || !job.idsAreFlinks) return;
  std::unordered_set<std::string_view> ids;
  for (const chaining::Vertex& vertex : job.jobGraph.vertices)
    require(ids.insert(vertex.id).second, "two vertices have one ID");
}

class PlaceChecker {
 public:
  explicit PlaceChecker(const Sources& sources) : sources_(sources) {}

  void check(Location place, std::string_view owner) {
    if (!place) return;
    require(place.file.index < sources_.size(), "a place is in no file of the input");
    const bool isInside =
        place.begin <= place.end && place.end <= sources_[place.file].text().size();
    if (place.hasText() && !isInside) misplaced_ = owner;
  }

  void report(Diagnostics& diagnostics) const {
    if (!misplaced_.empty())
      reportInternalFault(diagnostics, {concat({misplaced_, " lies outside its file"})});
  }

 private:
  const Sources& sources_;
  std::string_view misplaced_;
};

void checkPlaces(const flink::Job& job, PlaceChecker& places) {
  const auto checkSetting = [&](const auto& setting) {
    places.check(setting.location, "a setting");
    places.check(setting.removal, "a setting");
  };
  for (const chaining::StreamNode& node : job.streamGraph.nodes) {
    places.check(node.location, "an operator");
    checkSetting(node.parallelism);
    checkSetting(node.maxParallelism);
    checkSetting(node.slotGroup);
    checkSetting(node.strategy);
    if (node.uid) checkSetting(*node.uid);
  }
  for (const chaining::StreamEdge& edge : job.streamGraph.edges) {
    checkSetting(edge.partitioner);
    checkSetting(edge.exchange);
  }
  for (const closure::Function& function : job.functions)
    places.check(function.location, "a function");
  if (job.failure) places.check(job.failure->location, "a failure");
}

void checkSubject(const Diagnostic& diagnostic, const std::vector<flink::Job>& jobs) {
  if (!diagnostic.job) return;
  require(*diagnostic.job < jobs.size(), "a diagnostic is about a job that is not there");
  const flink::Job& job = jobs[*diagnostic.job];
  require(!diagnostic.edge || *diagnostic.edge < job.streamGraph.edges.size(),
          "a diagnostic is about an edge that is not there");
  require(!diagnostic.function || *diagnostic.function < job.functions.size(),
          "a diagnostic is about a function that is not there");
}

void checkEdits(const Fix& fix, PlaceChecker& places) {
  std::vector<Location> ranges;
  for (const TextEdit& edit : fix.edits) {
    require(edit.location.hasText(), "a fix edits a place that has no text");
    places.check(edit.location, "an edit");
    ranges.push_back(edit.location);
  }
  std::ranges::sort(ranges);
  const auto overlap = [](Location first, Location next) {
    return first.file == next.file && first.end > next.begin;
  };
  require(std::ranges::adjacent_find(ranges, overlap) == ranges.end(), "a fix's edits overlap");
}

}  // namespace

void checkJobs(flink::Findings& findings, const Sources& sources) {
  PlaceChecker places(sources);
  for (const flink::Job& job : findings.jobs) {
    checkStreamGraph(job);
    checkVertices(job.streamGraph, job.jobGraph);
    checkChainedEdges(job.streamGraph, job.jobGraph);
    checkIdsDiffer(job);
    checkPlaces(job, places);
  }
  places.report(findings.diagnostics);
}

void checkRemarks(flink::Findings& findings, const Sources& sources) {
  PlaceChecker places(sources);
  for (const Diagnostic& diagnostic : findings.diagnostics.all()) {
    checkSubject(diagnostic, findings.jobs);
    for (const Location place : diagnostic.locations) places.check(place, "a diagnostic");
    for (const Note& note : diagnostic.notes) places.check(note.location, "a note");
    for (const Fix& fix : diagnostic.fixes) checkEdits(fix, places);
  }
  for (const Assumption& assumption : findings.assumptions)
    places.check(assumption.location, "an assumption");
  places.report(findings.diagnostics);
}

}  // namespace joblens::analysis
