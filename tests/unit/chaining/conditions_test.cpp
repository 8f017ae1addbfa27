#include "fixture.h"

namespace joblens::chaining {
namespace {

class Conditions : public GraphTest {
 protected:
  Conditions() {
    after({source("A", SourceKind::Legacy)}, "B");
    runAllAt(2);
  }

  StreamNode& from() { return graph.nodes[0]; }
  StreamNode& to() { return graph.nodes[1]; }

  Names failing(size_t edge = 0) {
    const JobGraph job = build();
    Names ids;
    for (size_t i = 0; i < conditions().size(); ++i) {
      if (fails(job.edges[edge], static_cast<ConditionId>(i))) ids.emplace_back(conditions()[i].id);
    }
    EXPECT_EQ(job.edges[edge].chained, ids.empty());
    return ids;
  }

  Explanation explain(ConditionId id) {
    return conditions()[static_cast<size_t>(id)].explain(linkOf(graph, build(), EdgeId(0)));
  }
};

TEST_F(Conditions, AllHoldOnAPlainEdge) { EXPECT_EQ(failing(), Names{}); }

// The API cannot make this edge: it gets REBALANCE, or Flink rejects it.
TEST_F(Conditions, ParallelismAloneBreaksAForwardEdge) {
  to().parallelism.value = 3;
  EXPECT_EQ(failing(), Names{"same-parallelism"});
}

TEST_F(Conditions, EveryFailureIsListed) {
  graph.chainingEnabled.value = false;
  to().slotGroup.value = "other";
  to().strategy.value = Strategy::Never;
  graph.edges[0].exchange.value = Exchange::Batch;
  EXPECT_EQ(failing(), (Names{"chaining-enabled", "same-slot-group", "pipelined-exchange",
                              "consumer-strategy"}));
}

TEST_F(Conditions, HybridExchangesChain) {
  graph.edges[0].exchange.value = Exchange::HybridFull;
  EXPECT_EQ(failing(), Names{});
}

TEST_F(Conditions, YieldingLooksAtTheHeadOfTheChain) {
  graph[after({NodeId(1)}, "C")].yields = true;
  runAllAt(2);
  EXPECT_EQ(failing(1), Names{"no-yield-behind-legacy-source"});
  to().strategy.value = Strategy::Head;
  EXPECT_EQ(failing(1), Names{});
}

TEST_F(Conditions, HeadWithSourcesNeedsAFlip27Source) {
  to().strategy.value = Strategy::HeadWithSources;
  EXPECT_EQ(failing(), Names{"consumer-strategy"});
  from().source = SourceKind::Flip27;
  EXPECT_EQ(failing(), Names{});
}

TEST_F(Conditions, AnExplanationGivesTheValuesAndWhereEachWasSet) {
  const Location call{FileId(0), 10, 27};
  to().parallelism = {3, Cause::Explicit, call};
  const Explanation explanation = explain(ConditionId::SameParallelism);
  const Catalogue english("en");
  EXPECT_EQ(english.render(explanation.message), "A runs at 2 and B at 3.");
  ASSERT_EQ(explanation.notes.size(), 2U);
  EXPECT_EQ(english.render(explanation.notes[0].message), "The parallelism of A is the default.");
  EXPECT_EQ(explanation.notes[1].location, call);
  EXPECT_FALSE(explanation.unseen);
}

TEST_F(Conditions, AValueThatTheInputHidesIsUnseen) {
  from().slotGroup.cause = Cause::Unseen;
  EXPECT_TRUE(explain(ConditionId::SameSlotGroup).unseen);
  EXPECT_FALSE(explain(ConditionId::SameParallelism).unseen);
}

}  // namespace
}  // namespace joblens::chaining
