#include "frontend/plan/chain_text.h"

#include <gtest/gtest.h>

namespace joblens::formats {
namespace {

TEST(ChainText, NamesSurviveParsing) {
  const std::pair<std::string_view, size_t> names[] = {{"", 1},
                                                       {"A -> B -> C", 3},
                                                       {"A -> (B -> (C, D -> E), F)", 6},
                                                       {"A -> (f(x, y -> z), [a, b])", 3},
                                                       {"A) -> (, ))", 3}};
  for (const auto& [name, count] : names) {
    EXPECT_EQ(parseChainName(name).size(), count) << name;
    EXPECT_EQ(chainName(parseChainName(name)), name);
  }
}

TEST(ChainText, ATreeKeepsArrowsAndLineBreaksInNames) {
  const auto members =
      parseChainDescription("a -&gt; b<br/>:- two<br/>lines<br/>+- &lt;br/&gt;<br/>");
  ASSERT_EQ(members.size(), 3U);
  EXPECT_EQ(members[0].name, "a -> b");
  EXPECT_EQ(members[1].name, "two\nlines");
  EXPECT_EQ(members[2].name, "<br/>");
  EXPECT_EQ(members[2].parent, 0U);
}

TEST(ChainText, DecodesEntities) {
  EXPECT_EQ(parseChainDescription("&Uuml;ber &yuml;&ldquo;&#92;&hellip;&rarr; &bogus; &")[0].name,
            "Über ÿ“\\…→ &bogus; &");
}

}  // namespace
}  // namespace joblens::formats
