#include "fixture.h"

namespace joblens::jvm {
namespace {

using JournalTest = RuntimeTest;

TEST_F(JournalTest, UndoingRestoresAnObjectAndGivesItsChangedState) {
  const Value pair = create();
  put(pair, left, 1);
  heap.openJournal();
  put(pair, left, 2);
  put(pair, right, 3);
  const std::vector<Variant> undone = heap.undoJournal();

  EXPECT_EQ(get(pair, left).integer, 1);
  EXPECT_EQ(heap.slot(pair.object(), right), nullptr);
  ASSERT_EQ(undone.size(), 1U);
  EXPECT_EQ(undone[0].object.slot(left)->value.integer, 2);
  EXPECT_FALSE(undone[0].differsInNative);
}

TEST_F(JournalTest, ANewObjectKeepsWhatWasWrittenToIt) {
  heap.openJournal();
  const Value pair = create();
  put(pair, left, 1);
  EXPECT_TRUE(heap.undoJournal().empty());
  EXPECT_EQ(get(pair, left).integer, 1);
}

TEST_F(JournalTest, AnObjectKeptForGoodIsUndoneToHowItWasThen) {
  heap.openJournal();
  const Value pair = create();
  put(pair, left, 1);
  heap.keepForGood(pair);
  put(pair, left, 2);
  EXPECT_EQ(heap.undoJournal().size(), 1U);
  EXPECT_EQ(get(pair, left).integer, 1);
}

TEST_F(JournalTest, EachNestedJournalUndoesItsOwnChanges) {
  const Value old = create();
  put(old, left, 1);
  heap.openJournal();
  put(old, left, 2);
  const Value young = create();
  put(young, left, 2);
  heap.openJournal();
  put(old, left, 3);
  put(young, left, 3);

  EXPECT_EQ(heap.undoJournal().size(), 2U);
  EXPECT_EQ(get(old, left).integer, 2);
  EXPECT_EQ(get(young, left).integer, 2);
  put(old, left, 4);
  EXPECT_EQ(heap.undoJournal().size(), 1U);
  EXPECT_EQ(get(old, left).integer, 1);
}

TEST_F(JournalTest, AnOuterJournalUndoesWhatAnInnerOneKept) {
  const Value pair = create();
  put(pair, left, 1);
  heap.openJournal();
  heap.openJournal();
  put(pair, left, 2);
  const std::vector<Variant> replaced = heap.keepJournal();

  ASSERT_EQ(replaced.size(), 1U);
  EXPECT_EQ(replaced[0].object.slot(left)->value.integer, 1);
  EXPECT_EQ(get(pair, left).integer, 2);
  heap.undoJournal();
  EXPECT_EQ(get(pair, left).integer, 1);
}

TEST_F(JournalTest, NativeStateIsUndoneInPlace) {
  const Value pair = create();
  const Counter& counter = heap.attach<Counter>(pair.object());
  heap.openJournal();
  heap.changeNative<Counter>(pair.object()).count = 5;
  const std::vector<Variant> undone = heap.undoJournal();

  EXPECT_EQ(heap.native<Counter>(pair), &counter);
  EXPECT_EQ(counter.count, 0);
  ASSERT_EQ(undone.size(), 1U);
  EXPECT_TRUE(undone[0].differsInNative);
}

TEST_F(JournalTest, AttachingNativeStateIsUndone) {
  const Value pair = create();
  heap.openJournal();
  heap.attach<Counter>(pair.object());
  heap.undoJournal();
  EXPECT_EQ(heap.native<Counter>(pair), nullptr);
}

TEST_F(JournalTest, FillingAnArrayIsUndone) {
  const ObjectId array = heap.createArray("int", {}, {}).object();
  heap.change(array).unsetElements = 1000;
  heap.openJournal();
  heap.fillArray(array, 10, {});
  EXPECT_EQ(heap[array].elements.size(), 10U);
  EXPECT_EQ(heap[array].elements[9].kind, Kind::Int);
  EXPECT_EQ(heap[array].length(), 1000U);

  heap.undoJournal();
  EXPECT_TRUE(heap[array].elements.empty());
  EXPECT_EQ(heap[array].length(), 1000U);
}

}  // namespace
}  // namespace joblens::jvm
