#include "frontend/java/syntax/parser.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/syntax/bounded_parse.h"
#include "frontend/java/syntax/converter.h"
#include "frontend/java/syntax/text/pages.h"
#include "frontend/java/syntax/text/prepare.h"
#include "frontend/java/syntax/text/unicode_escapes.h"

namespace joblens::java {
namespace {

constexpr size_t kMostRetriedBytes = 256 << 10;

// An error node can span a whole class. The text that the parser could not place is its last
// loose token, or all of it if it is short.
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

std::string withoutLineAt(std::string_view source, size_t offset) {
  std::string text(source);
  offset = std::min(offset, text.size());
  const size_t begin = offset == 0 ? 0 : text.find_last_of("\r\n", offset - 1) + 1;
  const size_t length = std::min(text.find_first_of("\r\n", offset), text.size()) - begin;
  return text.replace(begin, length, length, ' ');
}

// While a line is being typed, the file often parses without it. That keeps more of the job than
// the parser's own recovery does.
void retryWithoutLine(std::string_view source, SyntaxTree& tree, PreparedText& prepared,
                      BoundedParse& concrete) {
  const SyntaxError& error = tree.errors[0];
  const bool isRecovered = !error.missing.empty() && (!error.isUnclosed || error.missing == "}");
  if (isRecovered || source.size() > kMostRetriedBytes) return;
  PreparedText shorter = prepare(withoutLineAt(source, error.begin));
  if (shorter.unclosed) return;
  BoundedParse retried = parseWithin(shorter.text, limits::kBrokenTokens.most);
  tree.skippedTokens += retried.recoverySteps;
  if (retried.tree == nullptr) return;
  const std::vector<SyntaxError> remaining = findErrors(ts_tree_root_node(retried.tree.get()));
  if (std::ranges::any_of(remaining, [](const SyntaxError& next) { return next.missing != ";"; }))
    return;
  prepared = std::move(shorter);
  concrete = std::move(retried);
}

std::shared_ptr<SyntaxTree> parseTranslated(std::string_view source) {
  PreparedText prepared = prepare(source);
  const bool mayBeBroken = source.size() <= limits::kBrokenFileBytes.most;
  BoundedParse concrete = parseWithin(prepared.text, mayBeBroken ? limits::kBrokenTokens.most : 0);
  if (concrete.tree == nullptr) {
    throw LimitExceeded{mayBeBroken ? limits::kBrokenTokens : limits::kBrokenFileBytes,
                        {{}, concrete.offset, concrete.offset}};
  }
  auto tree = std::make_shared<SyntaxTree>();
  tree->skippedTokens = concrete.recoverySteps;
  std::vector<SyntaxError>& errors = tree->errors;
  errors = findErrors(ts_tree_root_node(concrete.tree.get()));
  if (const std::optional<SyntaxError> unclosed = prepared.unclosed) {
    // What follows an open quote or round bracket is misread. For a brace, the parser knows better.
    const bool isBrace = unclosed->missing == "}";
    const size_t trustedUntil = isBrace ? trim(source).size() : unclosed->begin;
    std::erase_if(errors, [&](const SyntaxError& error) { return error.end >= trustedUntil; });
    if (!isBrace || errors.empty()) errors.push_back(*unclosed);
  }
  if (!errors.empty()) {
    enforce(limits::kBrokenFileBytes, source.size(), {{}, errors[0].begin, errors[0].end});
    retryWithoutLine(source, *tree, prepared, concrete);
  }
  tree->source = std::move(prepared.text);
  tree->root = Converter(*tree, rootOf(*concrete.tree), std::move(prepared.ellipses)).file();
  return tree;
}

// Only a text that is not Java as it stands is tried as a page with Java in it.
std::shared_ptr<SyntaxTree> parseTextOrPage(std::string_view source) {
  std::shared_ptr<SyntaxTree> tree;
  try {
    tree = parseTranslated(source);
  } catch (const LimitExceeded&) {
    if (const std::optional<std::string> code = codeOfPage(source)) return parseTranslated(*code);
    throw;
  }
  const std::optional<std::string> code = tree->errors.empty() ? std::nullopt : codeOfPage(source);
  return code ? parseTranslated(*code) : tree;
}

void moveIntoFile(auto& range, const TranslatedText& translated) {
  range.begin = translated.offsetInFile(range.begin);
  range.end = translated.offsetInFile(range.end);
}

// It also cuts off the brackets that were added to close the text.
void moveTreeIntoFile(SyntaxTree& tree, const TranslatedText& translated) {
  const auto moveNode = [&](Node& node) {
    moveIntoFile(node, translated);
    node.anchor = translated.offsetInFile(node.anchor);
  };
  moveNode(tree.root);
  for (std::vector<Node>& block : tree.nodeBlocks) std::ranges::for_each(block, moveNode);
  for (auto& [call, types] : tree.typeArguments) moveNode(types);
  for (SyntaxError& error : tree.errors) moveIntoFile(error, translated);
}

}  // namespace

std::shared_ptr<const SyntaxTree> parseJava(std::string_view source) {
  const TranslatedText translated(source);
  try {
    std::shared_ptr<SyntaxTree> tree = parseTextOrPage(translated.text());
    moveTreeIntoFile(*tree, translated);
    return tree;
  } catch (LimitExceeded& exceeded) {
    moveIntoFile(exceeded.location, translated);
    throw;
  }
}

}  // namespace joblens::java
