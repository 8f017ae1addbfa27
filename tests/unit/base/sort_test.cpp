#include "base/sort.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

namespace joblens {
namespace {

TEST(Sort, OrdersEveryPermutation) {
  const std::vector<int> sorted{0, 1, 2, 3, 4};
  std::vector<int> given = sorted;
  while (std::ranges::next_permutation(given).found) {
    std::vector<int> items = given;
    sortBy(items);
    EXPECT_EQ(items, sorted);
  }
}

TEST(Sort, KeepsTheOrderOfEqualKeys) {
  std::vector<std::string> words{"bb", "z", "aa", "y"};
  sortBy(words, [](const std::string& word) { return word.size(); });
  EXPECT_EQ(words, (std::vector<std::string>{"z", "y", "bb", "aa"}));
}

}  // namespace
}  // namespace joblens
