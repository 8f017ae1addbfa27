#include "analysis/invariants.h"

#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <string>

#include "analysis/analysis.h"
#include "analysis/refusal.h"

namespace joblens::analysis {
namespace {

using chaining::EdgeId;
using chaining::NodeId;

// Operators 0 and 1 are one chain, and 2 and 3 another. Edge 1 is the break.
Analysis soundAnalysis() {
  Request request;
  request.sources.add("Job.java", R"(
      var env = StreamExecutionEnvironment.getExecutionEnvironment();
      env.fromSequence(1, 9).map(x -> x).rebalance().filter(x -> true).print();
      env.execute();)");
  Cache cache;
  return run(cache, std::move(request));
}

// The text of the internal.invariant diagnostic that the checks give for the damaged findings.
std::string faultAfter(const std::function<void(flink::Findings&)>& damage) {
  Analysis analysis = soundAnalysis();
  flink::Findings& findings = analysis.findings;
  EXPECT_EQ(findings.jobs.at(0).jobGraph.vertices.size(), 2U);
  damage(findings);
  const std::optional<Diagnostic> refusal = refusalOf([&] {
    checkJobs(findings, analysis.request.sources);
    checkRemarks(findings, analysis.request.sources);
  });
  if (refusal) findings.diagnostics.add(*refusal);
  for (const Diagnostic& diagnostic : findings.diagnostics.all()) {
    if (diagnostic.message.code == "internal.invariant")
      return (refusal ? "refused: " : "warned: ") + diagnostic.message.arguments.at(0).text;
  }
  return "";
}

struct Damage {
  const char* fault;
  void (*apply)(chaining::StreamGraph& graph, chaining::JobGraph& chains);
};

const Damage kDamages[] = {
    {"refused: an edge is not the input of exactly one operator",
     [](auto& graph, auto&) { graph.nodes[1].inputs.clear(); }},
    {"refused: an edge is not the output of exactly one operator",
     [](auto& graph, auto&) { graph.nodes[0].outputs.push_back(EdgeId(9)); }},
    {"refused: an operator's input leads elsewhere",
     [](auto& graph, auto&) { graph.edges[0].to = NodeId(2); }},
    {"refused: an operator's output starts elsewhere",
     [](auto& graph, auto&) { graph.edges[2].from = NodeId(0); }},
    {"refused: an operator's function is not in its job",
     [](auto& graph, auto&) { graph.nodes[1].functions.push_back(99); }},
    {"refused: the job graph is not of the stream graph's size",
     [](auto&, auto& chains) { chains.operatorIds.pop_back(); }},
    {"refused: a vertex has no head",
     [](auto&, auto& chains) { chains.vertices[0].operators.clear(); }},
    {"refused: an operator is not in exactly one vertex",
     [](auto&, auto& chains) { chains.vertices[1].operators.pop_back(); }},
    {"refused: an operator is not in exactly one vertex",
     [](auto&, auto& chains) { chains.vertices[1].operators.push_back(NodeId(0)); }},
    {"refused: an operator names another's vertex",
     [](auto&, auto& chains) { chains.vertexOf[3] = 0; }},
    {"refused: a vertex does not have its head's ID",
     [](auto&, auto& chains) { chains.vertices[0].id = "other"; }},
    {"refused: a chained edge fails a condition",
     [](auto&, auto& chains) { chains.edges[0].failed = 1; }},
    {"refused: a chained edge leaves its vertex",
     [](auto&, auto& chains) { chains.edges[1] = {.chained = true}; }},
    {"refused: an edge is not either chained or one input of a vertex",
     [](auto&, auto& chains) { chains.vertices[1].inputs.clear(); }},
    {"refused: a vertex's input is not where its edge is",
     [](auto&, auto& chains) { chains.vertices[1].inputs[0].vertex = 1; }},
    {"refused: a vertex comes before its input",
     [](auto&, auto& chains) {
       std::swap(chains.vertices[0], chains.vertices[1]);
       chains.vertexOf = {1, 1, 0, 0};
       chains.vertices[0].inputs[0].vertex = 1;
     }},
    {"refused: two vertices have one ID",
     [](auto&, auto& chains) {
       chains.vertices[1].id = chains.operatorIds[2] = chains.vertices[0].id;
     }},
    {"refused: a place is in no file of the input",
     [](auto& graph, auto&) { graph.nodes[0].location.file = FileId(1); }},
    {"warned: an operator lies outside its file",
     [](auto& graph, auto&) { graph.nodes[0].location.end = 9999; }},
    {"warned: a setting lies outside its file",
     [](auto& graph, auto&) { graph.edges[1].partitioner.location.end = 0; }},
};

TEST(Invariants, HoldForASoundJob) {
  EXPECT_EQ(faultAfter([](flink::Findings&) {}), "");
}

TEST(Invariants, NoticeEachKindOfDamageToAGraph) {
  for (const Damage& damage : kDamages) {
    EXPECT_EQ(faultAfter([&](flink::Findings& findings) {
                damage.apply(findings.jobs[0].streamGraph, findings.jobs[0].jobGraph);
              }),
              damage.fault);
  }
}

TEST(Invariants, NoticeADiagnosticThatPointsAtNothing) {
  const auto faultWith = [](const Diagnostic& diagnostic) {
    return faultAfter([&](flink::Findings& findings) { findings.diagnostics.add(diagnostic); });
  };
  const FileId file(0);
  EXPECT_EQ(faultWith({.job = 1}), "refused: a diagnostic is about a job that is not there");
  EXPECT_EQ(faultWith({.job = 0, .edge = 3}),
            "refused: a diagnostic is about an edge that is not there");
  EXPECT_EQ(faultWith({.job = 0, .function = 9}),
            "refused: a diagnostic is about a function that is not there");
  EXPECT_EQ(faultWith({.locations = {{file, 0, 9999}}}),
            "warned: a diagnostic lies outside its file");
  EXPECT_EQ(faultWith({.fixes = {{.edits = {{{file, 4, 8}}, {{file, 0, 5}}}}}}),
            "refused: a fix's edits overlap");
  EXPECT_EQ(faultWith({.fixes = {{.edits = {{Location::atLine(file, 2)}}}}}),
            "refused: a fix edits a place that has no text");
}

TEST(Invariants, AFaultThatIsThrownLeavesNoJob) {
  Analysis analysis = soundAnalysis();
  analysis.findings.diagnostics.add({.severity = Severity::Note, .job = 7});
  Cache cache;
  advise(cache, analysis);
  EXPECT_EQ(analysis.status, Status::NotAnalysed);
  EXPECT_TRUE(analysis.findings.jobs.empty());
  ASSERT_EQ(analysis.findings.diagnostics.all().size(), 1U);
  EXPECT_EQ(analysis.findings.diagnostics.all()[0].message.code, "internal.invariant");
}

TEST(Invariants, AFaultThatIsReportedLeavesNoJobCertain) {
  Analysis analysis = soundAnalysis();
  analysis.findings.jobs.at(0).certain = true;
  reportInternalFault(analysis.findings.diagnostics, {"a test"});
  Cache cache;
  advise(cache, analysis);
  EXPECT_EQ(analysis.status, Status::Accepted);
  EXPECT_FALSE(analysis.findings.jobs.at(0).certain);
}

}  // namespace
}  // namespace joblens::analysis
