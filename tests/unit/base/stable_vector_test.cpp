#include "base/stable_vector.h"

#include <gtest/gtest.h>

#include <memory>
#include <string>

namespace joblens {
namespace {

TEST(StableVector, LeavesItemsInPlaceAsItGrows) {
  StableVector<std::string> items;
  const std::string* first = &items.add("first");
  for (int i = 0; i < 1000; ++i) items.add(std::to_string(i));
  EXPECT_EQ(first, &items[0]);
  EXPECT_EQ(std::vector(items.begin(), items.end()).at(1000), "999");
  EXPECT_EQ(*items.rbegin(), "999");
}

TEST(StableVector, MayGrowInALoopOverIt) {
  StableVector<int> items;
  for (int i = 1; i <= 4; ++i) items.add() = i;
  for (const int item : items) items.add() = item * 10;
  EXPECT_EQ(std::vector(items.begin(), items.end()), (std::vector{1, 2, 3, 4, 10, 20, 30, 40}));
}

TEST(StableVector, DestroysEachItemOnce) {
  const auto shared = std::make_shared<int>();
  {
    StableVector<std::shared_ptr<int>> items;
    for (int i = 0; i < 3; ++i) items.add() = shared;
    items.removeLast();
    const StableVector<std::shared_ptr<int>> moved = std::move(items);
    EXPECT_EQ(shared.use_count(), 3);
  }
  EXPECT_EQ(shared.use_count(), 1);
}

}  // namespace
}  // namespace joblens
