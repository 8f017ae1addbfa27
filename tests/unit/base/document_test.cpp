#include "base/documents/document.h"

#include <gtest/gtest.h>

#include <string>

namespace joblens {
namespace {

std::string outlineOf(const DocumentNode& node) {
  if (node.kind == DocumentNode::Kind::Scalar) return node.text;
  const bool isMap = node.kind == DocumentNode::Kind::Map;
  std::string text = isMap ? "{" : "[";
  for (const DocumentNode& item : node.items)
    text += (text.size() > 1 ? "," : "") + (isMap ? item.key + "=" : "") + outlineOf(item);
  return text + (isMap ? "}" : "]");
}

std::string writtenAs(std::string_view text, const DocumentNode& node) {
  return std::string(text.substr(node.location.begin, node.location.end - node.location.begin));
}

std::string repeated(std::string_view part, size_t count) {
  std::string text;
  while (count-- > 0) text += part;
  return text;
}

TEST(Yaml, ReadsFlowMappingsAndBlockScalars) {
  const auto documents =
      parseYaml("a: {b: 1, c: [x, 'y z']}\nd: |\n  e: 2\nf: >-\n  g\n  h\n---\ni");
  ASSERT_EQ(documents.size(), 2U);
  EXPECT_EQ(outlineOf(documents[0]), "{a={b=1,c=[x,y z]},d=e: 2\n,f=g h}");
  EXPECT_TRUE(documents[0]["a"]["b"].isPlain);
  EXPECT_FALSE(documents[0]["f"].isPlain);
}

TEST(Yaml, TakesAColonInsideBracketsForText) {
  EXPECT_EQ(outlineOf(parseYaml("{a: [h1:9092, h2:9092], b: jdbc:mysql://h/d?x=1}")[0]),
            "{a=[h1:9092,h2:9092],b=jdbc:mysql://h/d?x=1}");
  EXPECT_EQ(outlineOf(parseYaml(R"({"a":1,"b":["c"]})")[0]), "{a=1,b=[c]}");
}

TEST(Yaml, ResolvesAliasesAndMergesOnRequest) {
  DocumentNode root = parseYaml("a: &base {x: 1, y: 2}\nb:\n  y: 3\n  <<: *base\n")[0];
  EXPECT_EQ(root["b"]["<<"].alias, "base");
  mergeKeys(root);
  EXPECT_EQ(outlineOf(root["b"]), "{y=3,x=1}");
}

TEST(Yaml, CountsBytes) {
  const std::string text = "\xef\xbb\xbf# 状态\r\n名: 值\r\nb: 'c'\r\n";
  const DocumentNode root = parseYaml(text)[0];
  EXPECT_EQ(writtenAs(text, root["名"]), "值");
  EXPECT_EQ(writtenAs(text, root["b"]), "'c'");
}

TEST(Yaml, RefusesWhatIsBrokenOrEndless) {
  std::string laughs = "a0: &a0 [x]\n";
  for (int level = 1; level < 30; ++level) {
    const std::string name = "a" + std::to_string(level);
    laughs +=
        name + ": &" + name + " [" + repeated("*a" + std::to_string(level - 1) + ",", 9) + "]\n";
  }
  for (const std::string& text :
       {laughs, repeated("[", 5000), std::string("a: [b"), std::string("a: &x [*x]")})
    EXPECT_THROW(parseYaml(text), MalformedDocument);
  EXPECT_TRUE(parseYaml("").empty());
}

TEST(Xml, JoinsTextAroundCommentsAndResolvesEntities) {
  const std::string text =
      "<?xml version='1.0'?><!-- <v>0</v> --><p xmlns='x'><v > <!-- 1 -->\n2.0 </v>"
      "<w>a&amp;<![CDATA[<b>]]>&#x41;</w><e/></p>";
  const DocumentNode root = parseXml(text);
  EXPECT_EQ(outlineOf(root), "{v=2.0,w=a&<b>A,e=}");
  EXPECT_EQ(writtenAs(text, root["v"]), "2.0");
}

TEST(Xml, RefusesWhatIsBrokenOrTooDeep) {
  for (const std::string& text :
       {repeated("<a>", 100'000), std::string("<a><b></a>"), std::string()})
    EXPECT_THROW(parseXml(text), MalformedDocument);
}

TEST(Toml, ReadsTablesDottedKeysAndStrings) {
  EXPECT_EQ(outlineOf(parseToml(
                "# c\n[a]\nb.c = \"1\\u0041\\n\" # d\n'e.f' = { g.h = '\\n', i = [1, \"\"] }\n"
                "[[j]]\nk = \"\"\"\nl\\\n  m\"\"\"\n[[j]]\n")),
            "{a={b={c=1A\n},e.f={g={h=\\n},i=[1,]}},j=[{k=lm},{}]}");
}

TEST(Toml, RefusesWhatIsBrokenOrTooDeep) {
  for (const std::string& text :
       {std::string("a = "), repeated("= [ \"", 50'000), "a" + repeated(".a", 5000) + " = 1"})
    EXPECT_THROW(parseToml(text), MalformedDocument);
}

}  // namespace
}  // namespace joblens
