#include "frontend/java/syntax/concrete_tree.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>

namespace joblens::java {
namespace {

std::vector<std::string> galleryTexts() {
  std::vector<std::string> texts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("web/gallery")) {
    if (entry.path().extension() != ".java") continue;
    std::ostringstream text;
    text << std::ifstream(entry.path()).rdbuf();
    texts.push_back(text.str());
  }
  return texts;
}

void expectSameAsCursor(const Part& part, TSNode node, const char* field) {
  ASSERT_EQ(part.typeName(), ts_node_type(node));
  ASSERT_EQ(part.type, GrammarName::of(ts_node_type(node)));
  ASSERT_EQ(part.field, GrammarName::of(field != nullptr ? field : ""));
  ASSERT_EQ(part.begin, ts_node_start_byte(node));
  ASSERT_EQ(part.end, ts_node_end_byte(node));
  ASSERT_EQ(part.named, ts_node_is_named(node) && !ts_node_is_error(node));
  ASSERT_EQ(part.isMissing, ts_node_is_missing(node));
  std::vector<std::pair<TSNode, const char*>> children;
  TSTreeCursor cursor = ts_tree_cursor_new(node);
  for (bool more = ts_tree_cursor_goto_first_child(&cursor); more;
       more = ts_tree_cursor_goto_next_sibling(&cursor)) {
    const TSNode child = ts_tree_cursor_current_node(&cursor);
    if (!ts_node_is_extra(child) || ts_node_is_error(child))
      children.emplace_back(child, ts_tree_cursor_current_field_name(&cursor));
  }
  ts_tree_cursor_delete(&cursor);
  const Parts parts = partsOf(part);
  ASSERT_EQ(parts.all.size(), children.size());
  for (size_t i = 0; i < children.size(); ++i)
    expectSameAsCursor(parts.all[i], children[i].first, children[i].second);
}

void expectSameAsCursor(const std::string& text) {
  SCOPED_TRACE(text);
  TSParser* parser = ts_parser_new();
  ts_parser_set_language(parser, tree_sitter_java());
  TSTree* tree = ts_parser_parse_string(parser, nullptr, text.data(), text.size());
  expectSameAsCursor(rootOf(*tree), ts_tree_root_node(tree), nullptr);
  ts_tree_delete(tree);
  ts_parser_delete(parser);
}

TEST(ConcreteTree, AgreesWithTheCursorOnWholeAndBrokenFiles) {
  const std::vector<std::string> texts = galleryTexts();
  ASSERT_GT(texts.size(), 10U);
  for (const std::string& text : texts) {
    expectSameAsCursor(text);
    for (size_t cut = 100; cut < text.size(); cut += 331) {
      expectSameAsCursor(text.substr(0, cut));
      expectSameAsCursor(std::string(text).erase(cut, 9));
    }
  }
}

TEST(ConcreteTree, GivesEachNameOfTheGrammarItsOwnNumber) {
  const TSLanguage* language = tree_sitter_java();
  std::set<std::string_view> names{"", "ERROR"};
  for (uint32_t id = 0; id < ts_language_symbol_count(language); ++id)
    names.insert(ts_language_symbol_name(language, id));
  for (uint32_t id = 1; id <= ts_language_field_count(language); ++id)
    names.insert(ts_language_field_name_for_id(language, id));
  for (const std::string_view name : names) {
    for (const std::string_view other : names)
      ASSERT_EQ(GrammarName::of(name) == GrammarName::of(other), name == other) << name << other;
  }
}

}  // namespace
}  // namespace joblens::java
