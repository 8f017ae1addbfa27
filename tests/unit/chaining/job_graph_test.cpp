#include "chaining/murmur3.h"
#include "fixture.h"

namespace joblens::chaining {
namespace {

using JobGraphs = GraphTest;

TEST(Murmur3, MatchesTheReferenceVectors) {
  EXPECT_EQ(toHex(murmur3("")), "00000000000000000000000000000000");
  EXPECT_EQ(toHex(murmur3("The quick brown fox jumps over the lazy dog")),
            "6c1b07bc7bbc4be347939ac4a93c437a");
}

TEST_F(JobGraphs, BranchesAreNamedInBrackets) {
  const NodeId fork = after({source("A")}, "B");
  after({after({fork}, "C")}, "D");
  after({fork}, "E");
  EXPECT_EQ(names(), Names{"A -> B -> (C -> D, E)"});
}

TEST_F(JobGraphs, AbsorbedSourcesJoinTheirConsumersVertex) {
  const NodeId join = after({source("A"), source("B"), source("Old", SourceKind::Legacy)}, "Join");
  graph[join].strategy.value = Strategy::HeadWithSources;
  EXPECT_EQ(names(), (Names{"Old", "Join [A, B]"}));
  const JobGraph job = build();
  EXPECT_EQ(job.vertices[1].id, job.operatorIds[join.index]);
  EXPECT_EQ(job.vertices[1].absorbedSources, 2U);
  EXPECT_EQ(job.vertexOf[0], 1U);
}

TEST_F(JobGraphs, ADuplicateUidFailsAndLeavesDistinctIds) {
  after({source("A")}, "B");
  for (StreamNode& node : graph.nodes) node.uid = {"same"};
  const JobGraph job = build();
  EXPECT_EQ(job.failure.value_or(Failure()).exception, "java.lang.IllegalArgumentException");
  EXPECT_EQ(job.operatorIds[0], toHex(murmur3("same")));
  EXPECT_NE(job.operatorIds[0], job.operatorIds[1]);
  EXPECT_EQ(diagnostics.all().size(), 1U);
}

TEST_F(JobGraphs, AGroupNeedsTheSlotsOfItsWidestVertex) {
  const NodeId wide = after({source("A")}, "B");
  const NodeId apart = after({wide}, "C");
  runAllAt(2);
  graph[wide].parallelism.value = 5;
  graph[apart].slotGroup.value = "apart";
  const JobGraph job = build();
  ASSERT_EQ(job.slotGroups.size(), 2U);
  EXPECT_EQ(job.slotGroups[0].demand.tasks, 7);
  EXPECT_EQ(job.slotGroups[0].demand.slots, 5);
  EXPECT_EQ(job.demand.tasks, 9);
  EXPECT_EQ(job.demand.slots, 7);
}

TEST_F(JobGraphs, DemandIsOpenWhereTheBatchSchedulerDecides) {
  graph[after({source("A")}, "B")].strategy.value = Strategy::Head;
  runAllAt(2);
  graph.isBatch = graph.isAdaptive = true;
  graph.nodes[0].parallelismConfigured = true;
  const JobGraph job = build();
  ASSERT_EQ(job.slotGroups.size(), 2U);
  EXPECT_EQ(job.slotGroups[0].demand.slots, 2);
  EXPECT_EQ(job.slotGroups[1].demand.slots, -1);
  EXPECT_EQ(job.demand.tasks, -1);
}

TEST_F(JobGraphs, DeepGraphsNeedNoStack) {
  constexpr size_t kOperators = 50'000;
  NodeId last = source("S");
  for (size_t i = 1; i < kOperators; ++i) last = after({last}, "M");
  EXPECT_EQ(names().at(0).size(), 1 + (kOperators - 1) * std::string_view(" -> M").size());
  graph.chainingEnabled.value = false;
  EXPECT_EQ(build().vertices.size(), kOperators);
}

}  // namespace
}  // namespace joblens::chaining
