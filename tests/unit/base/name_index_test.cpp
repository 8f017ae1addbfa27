#include "base/name_index.h"

#include <gtest/gtest.h>
#include <deque>

#include <string>

namespace joblens {
namespace {

TEST(NameIndex, FindsEveryItemOfANameAsTheListGrows) {
  std::deque<std::string> names;
  NameIndex index;
  const auto nameAt = [&](size_t position) -> std::string_view { return names[position]; };
  std::vector<uint32_t> expected;
  for (uint32_t position = 0; position < 300; ++position) {
    names.push_back(std::to_string(position % 7));
    if (position % 7 == 3) expected.push_back(position);
    ASSERT_EQ(index.find("3", names.size(), nameAt), expected);
    ASSERT_TRUE(index.find("7", names.size(), nameAt).empty());
  }
}

}  // namespace
}  // namespace joblens
