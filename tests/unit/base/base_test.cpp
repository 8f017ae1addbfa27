#include <gtest/gtest.h>

#include "base/diagnostics.h"
#include "base/json/json.h"
#include "base/json/json_writer.h"
#include "base/limits.h"
#include "base/source.h"
#include "runtime/assumptions.h"

namespace joblens {
namespace {

TEST(Source, CountsUtf16UnitsAndEveryKindOfLineEnd) {
  const SourceFile file("a", "x\r\ny\r" + std::string(100, ' ') + "中😀z");
  const Position z = file.position(static_cast<uint32_t>(file.text().size() - 1));
  EXPECT_EQ(z.line, 3U);
  EXPECT_EQ(z.column, 104U);
  EXPECT_EQ(z.offset, 108U);
}

TEST(Source, AppliesEditsInAnyOrder) {
  Sources sources;
  const FileId file = sources.add("a", "one two three");
  EXPECT_EQ(sources.edited({{{file, 8, 13}, "3"}, {{file, 0, 0}, "0 "}})[file].text(),
            "0 one two 3");
}

TEST(Json, ForgivesCommentsAndTrailingCommasAndKeepsPositions) {
  const std::string text = "log { /* a */ \"k\" : [ 12, \"//,]\", // b\n ], } rest";
  const Json json = parseJson(text, FileId(0), 4);
  const auto slice = [&](Location location) {
    return text.substr(location.begin, location.end - location.begin);
  };
  const Json& list = *json.find("k");
  EXPECT_EQ(slice(list.keyLocation), "\"k\"");
  ASSERT_EQ(list.items.size(), 2U);
  EXPECT_EQ(slice(list.items[0].location), "12");
  EXPECT_EQ(list.items[1].text, "//,]");
  EXPECT_EQ(text.substr(json.location.end), " rest");
}

TEST(Json, RefusesBadAndDeepText) {
  EXPECT_THROW(parseJson("{\"a\" 1}"), BadInput);
  EXPECT_THROW(parseJson(""), BadInput);
  EXPECT_THROW(parseJson(std::string(100'000, '[')), LimitExceeded);
}

TEST(JsonWriter, EscapesAndReplacesMalformedUtf8) {
  EXPECT_EQ(JsonWriter()
                .beginArray()
                .value("\"\n\x01é\xed\xa0\x80")
                .value(true)
                .value(-3)
                .endArray()
                .take(),
            "[\"\\\"\\n\\u0001é\\ufffd\\ufffd\\ufffd\",true,-3]");
}

TEST(JsonWriter, EscapesAtEveryPlaceOfATextOfAnyLength) {
  const std::pair<std::string, std::string> marks[] = {{"", ""},       {"\"", "\\\""},
                                                       {"\\", "\\\\"}, {"\x1f", "\\u001f"},
                                                       {"é", "é"},     {"\xff", "\\ufffd"}};
  const std::string letters = "abcdefghijklmnopqrstuvwxyz";
  for (const auto& [mark, written] : marks) {
    for (size_t before = 0; before < 20; ++before) {
      for (size_t after = 0; after < 20; ++after) {
        const std::string head = letters.substr(0, before);
        const std::string tail = letters.substr(letters.size() - after);
        ASSERT_EQ(JsonWriter().value(head + mark + tail).take(), '"' + head + written + tail + '"');
      }
    }
  }
}

TEST(Catalogue, DoesNotExpandPlaceholdersInUsersText) {
  EXPECT_EQ(Catalogue("en").render(Message("json.syntax", {{"detail", "{detail}"}})),
            "This is not valid JSON: {detail}.");
}

TEST(Assumptions, MatterOnlyOnceReliedOn) {
  const StringMap answers{{"answered", "1"}};
  Assumptions assumptions(answers);
  const Basis first = assumptions.add({"first"});
  const Basis both = assumptions.merge(first, assumptions.add({"second"}));
  assumptions.add({"idle"});
  assumptions.rely(assumptions.add({"answered"}));
  EXPECT_TRUE(assumptions.certain());
  assumptions.rely(both);
  EXPECT_FALSE(assumptions.certain());
  std::vector<bool> matters;
  for (const Assumption& assumption : assumptions.all()) matters.push_back(assumption.matters);
  EXPECT_EQ(matters, (std::vector<bool>{true, true, false, false}));
}

}  // namespace
}  // namespace joblens
