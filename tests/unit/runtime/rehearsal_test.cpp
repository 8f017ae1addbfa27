#include "fixture.h"

namespace joblens::jvm {
namespace {

using RehearsalTest = RuntimeTest;

TEST_F(RehearsalTest, OnlyAFieldThatWouldDifferIsDoubted) {
  const Value pair = create();
  put(pair, left, 1);
  put(pair, right, 1);
  const Effects effects = rehearse([&] {
    put(pair, left, 2);
    put(pair, right, 1);
  });

  EXPECT_TRUE(doubt(runtime, effects, assume("a")));
  EXPECT_EQ(get(pair, left).integer, 1);
  EXPECT_EQ(assumptions.ids(get(pair, left).basis), Ids{"a"});
  EXPECT_FALSE(get(pair, right).basis);
  EXPECT_FALSE(heap[pair.object()].basis);
  EXPECT_TRUE(assumptions.certain());
  EXPECT_FALSE(doubt(runtime, effects, assume("a")));
}

TEST_F(RehearsalTest, TheObjectThatAFieldWouldHoldIsARival) {
  const Value pair = create();
  Value other;
  doubt(runtime, rehearse([&] { heap.set(pair.object(), left, other = create(), {}); }),
        assume("a"));

  EXPECT_TRUE(get(pair, left).isNull());
  const std::vector<Value> rivals = runtime.rivalsOf(get(pair, left));
  ASSERT_EQ(rivals.size(), 1U);
  EXPECT_EQ(rivals[0].object(), other.object());
  EXPECT_FALSE(runtime.hasUnseenRival(get(pair, left).basis));
}

TEST_F(RehearsalTest, AnUnknownIsAnUnseenRivalUnlessItIsPlain) {
  const Basis basis = assume("a");
  const Value anything = heap.unknown({}, {});
  const Value text = heap.unknown({.type = classes.classOf(Kind::String)}, {});
  EXPECT_TRUE(runtime.hasUnseenRival(runtime.either({}, anything, basis).basis));
  EXPECT_TRUE(runtime.rivalsOf(runtime.either({}, anything, basis)).empty());
  EXPECT_FALSE(runtime.hasUnseenRival(runtime.either({}, text, basis).basis));
}

TEST_F(RehearsalTest, AnotherLengthDoubtsTheWholeWithTheFurtherElementsAsRivals) {
  const Value added = create();
  const ObjectId list = heap.createArray("java.lang.Object", {Value::ofInt(1)}, {}).object();
  doubt(runtime, rehearse([&] { heap.change(list).elements.push_back(added); }), assume("a"));

  EXPECT_EQ(heap[list].length(), 1U);
  EXPECT_FALSE(heap[list].elements[0].basis);
  EXPECT_EQ(assumptions.ids(heap[list].basis), Ids{"a"});
  EXPECT_EQ(runtime.rivalsOf({.basis = heap[list].basis}).at(0).object(), added.object());
}

TEST_F(RehearsalTest, ChangedNativeStateDoubtsTheWhole) {
  const ObjectId id = create().object();
  heap.attach<Counter>(id);
  doubt(runtime, rehearse([&] { ++heap.changeNative<Counter>(id).count; }), assume("a"));
  EXPECT_EQ(assumptions.ids(heap[id].basis), Ids{"a"});
}

TEST_F(RehearsalTest, RelyingInARehearsalMakesTheBranchMatterAndNotTheValue) {
  const Basis value = assume("value");
  const Effects effects = rehearse([&] { assumptions.rely(value); });
  EXPECT_TRUE(assumptions.certain());

  const Basis branch = assume("branch");
  doubt(runtime, effects, branch);
  EXPECT_TRUE(assumptions.isRelied(branch));
  EXPECT_FALSE(assumptions.isRelied(value));
}

TEST_F(RehearsalTest, AFailureIsNotKept) {
  const Effects effects = rehearse([&] { runtime.raise({"java.lang.IllegalStateException"}); });
  EXPECT_TRUE(effects.touchesJob);
  EXPECT_FALSE(runtime.failure);
}

TEST_F(RehearsalTest, AnAssumptionIsListedOnlyOnceRealCodeMeetsIt) {
  rehearse([&] { assume("a"); });
  EXPECT_TRUE(assumptions.all().empty());
  assume("a");
  EXPECT_EQ(assumptions.all().size(), 1U);
}

TEST_F(RehearsalTest, ModelChangesAreUndoneLastFirstAndThenDoubted) {
  Ids log;
  const Effects effects = rehearse([&] {
    runtime.noteChange({[&] { log.emplace_back("first"); },
                        [&](Basis basis) { log.push_back(assumptions.ids(basis).at(0)); }});
    runtime.noteChange({[&] { log.emplace_back("second"); }});
  });
  doubt(runtime, effects, assume("a"));
  EXPECT_EQ(log, (Ids{"second", "first", "a"}));
}

TEST_F(RehearsalTest, WhatANestedRehearsalDoubtsRestsOnTheOuterBranchAlone) {
  const Value pair = create();
  put(pair, left, 1);
  const Effects outer =
      rehearse([&] { doubt(runtime, rehearse([&] { put(pair, left, 2); }), assume("inner")); });
  EXPECT_FALSE(get(pair, left).basis);
  doubt(runtime, outer, assume("outer"));
  EXPECT_EQ(assumptions.ids(get(pair, left).basis), Ids{"outer"});
}

TEST_F(RehearsalTest, LeavingItsScopeUndoesIt) {
  const Value pair = create();
  const Basis branch = runtime.control = assume("a");
  {
    const Rehearsal rehearsal(runtime);
    EXPECT_FALSE(runtime.control);
    put(pair, left, 2);
  }
  EXPECT_TRUE(get(pair, left).isNull());
  EXPECT_FALSE(runtime.isRehearsing());
  EXPECT_EQ(runtime.control, branch);
}

TEST_F(RehearsalTest, AStoreRestsOnTheBranchUnlessTheObjectWasMadeInIt) {
  const Value old = create();
  runtime.control = assume("a");
  const Value young = create();
  runtime.store(old, left, Value::ofInt(1), {});
  runtime.store(old, right, {}, {});
  runtime.store(young, left, Value::ofInt(1), {});

  EXPECT_EQ(assumptions.ids(get(old, left).basis), Ids{"a"});
  EXPECT_FALSE(get(old, right).basis);
  EXPECT_FALSE(get(young, left).basis);
}

}  // namespace
}  // namespace joblens::jvm
