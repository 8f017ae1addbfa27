#include "java/syntax/parser.h"

#include <algorithm>

#include "java/syntax/converter.h"
#include "java/syntax/prepare.h"

// NOLINTNEXTLINE(readability-identifier-naming): the grammar's entry point.
extern "C" const TSLanguage* tree_sitter_java();

namespace joblens::java {
namespace {

constexpr size_t kMostSyntaxErrors = 20;

// An error node can span a whole class. The text that the parser could not place is its last loose
// token, or all of it if it is short.
SyntaxError errorAt(TSNode node) {
  if (ts_node_is_missing(node))
    return {ts_node_start_byte(node), ts_node_end_byte(node), ts_node_type(node)};
  const uint32_t children = ts_node_child_count(node);
  if (children > 0 && ts_node_end_point(node).row > ts_node_start_point(node).row + 1)
    node = ts_node_child(node, children - 1);
  return {ts_node_start_byte(node), ts_node_end_byte(node)};
}

std::vector<SyntaxError> findErrors(TSNode root) {
  std::vector<SyntaxError> errors;
  TSTreeCursor cursor = ts_tree_cursor_new(root);
  for (bool more = ts_node_has_error(root); more && errors.size() < kMostSyntaxErrors;) {
    const TSNode node = ts_tree_cursor_current_node(&cursor);
    const bool isError = ts_node_is_error(node) || ts_node_is_missing(node);
    if (isError) errors.push_back(errorAt(node));
    if (!isError && ts_node_has_error(node) && ts_tree_cursor_goto_first_child(&cursor)) continue;
    while (more && !ts_tree_cursor_goto_next_sibling(&cursor))
      more = ts_tree_cursor_goto_parent(&cursor);
  }
  ts_tree_cursor_delete(&cursor);
  // The parser can also leave out a token that has no node of its own.
  if (errors.empty() && ts_node_has_error(root))
    errors.push_back({ts_node_end_byte(root), ts_node_end_byte(root)});
  return errors;
}

}  // namespace

std::shared_ptr<const SyntaxTree> parseJava(std::string_view source) {
  PreparedText prepared = prepare(source);
  const auto tree = std::make_shared<SyntaxTree>();
  tree->source = std::move(prepared.text);

  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), tree_sitter_java());
  const std::unique_ptr<TSTree, void (*)(TSTree*)> concrete(
      ts_parser_parse_string(parser.get(), nullptr, tree->source.data(),
                             static_cast<uint32_t>(tree->source.size())),
      ts_tree_delete);
  const TSNode root = ts_tree_root_node(concrete.get());

  tree->errors = findErrors(root);
  if (!prepared.unclosed.empty()) {
    std::erase_if(tree->errors,
                  [&](const SyntaxError& error) { return error.begin >= source.size(); });
    tree->errors.push_back(prepared.unclosed.front());
    tree->errors.back().isUnclosed = true;
  }
  tree->root = Converter(*tree, root, std::move(prepared.ellipses)).file();
  return tree;
}

}  // namespace joblens::java
