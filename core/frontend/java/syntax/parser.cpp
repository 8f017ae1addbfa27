#include "frontend/java/syntax/parser.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/syntax/converter.h"
#include "frontend/java/syntax/prepare.h"
#include "frontend/java/syntax/views.h"

// NOLINTNEXTLINE(readability-identifier-naming): a C function, in cmake/tree_sitter.c.
extern "C" uint32_t joblens_skipped_tokens(const TSParser* parser);

namespace joblens::java {
namespace {

constexpr size_t kMostSyntaxErrors = 20;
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

using ConcreteTree = std::unique_ptr<TSTree, void (*)(TSTree*)>;

const char* readRest(void* text, uint32_t offset, TSPoint /*point*/, uint32_t* length) {
  const std::string_view all = *static_cast<std::string_view*>(text);
  const std::string_view rest = all.substr(std::min<size_t>(offset, all.size()));
  *length = static_cast<uint32_t>(rest.size());
  return rest.data();
}

struct Progress {
  const TSParser* parser = nullptr;
  bool mayBeBroken = true;
  uint32_t offset = 0;
  uint32_t skippedTokens = 0;
};

// Recovering from errors is many times slower than parsing, so a large text must have none. Its
// time also grows with the square of what it skips.
bool mustStop(TSParseState* state) {
  Progress& progress = *static_cast<Progress*>(state->payload);
  progress.offset = state->current_byte_offset;
  progress.skippedTokens =
      std::max(progress.skippedTokens, joblens_skipped_tokens(progress.parser));
  return progress.skippedTokens > limits::kBrokenTokens.most ||
         (state->has_error && !progress.mayBeBroken);
}

// Null where it had to stop.
ConcreteTree parseConcrete(std::string_view text, Progress& progress) {
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), tree_sitter_java());
  progress = {parser.get(), text.size() <= limits::kBrokenFileBytes.most};
  return {ts_parser_parse_with_options(
              parser.get(), nullptr, {&text, readRest, TSInputEncodingUTF8}, {&progress, mustStop}),
          ts_tree_delete};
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
                      ConcreteTree& concrete) {
  const SyntaxError& error = tree.errors[0];
  const bool isRecovered = !error.missing.empty() && (!error.isUnclosed || error.missing == "}");
  if (isRecovered || source.size() > kMostRetriedBytes) return;
  PreparedText shorter = prepare(withoutLineAt(source, error.begin));
  if (shorter.unclosed) return;
  Progress progress;
  ConcreteTree retried = parseConcrete(shorter.text, progress);
  tree.skippedTokens += progress.skippedTokens;
  if (retried == nullptr) return;
  const std::vector<SyntaxError> remaining = findErrors(ts_tree_root_node(retried.get()));
  if (std::ranges::any_of(remaining, [](const SyntaxError& next) { return next.missing != ";"; }))
    return;
  prepared = std::move(shorter);
  concrete = std::move(retried);
}

}  // namespace

std::shared_ptr<const SyntaxTree> parseJava(std::string_view source) {
  PreparedText prepared = prepare(source);
  Progress progress;
  ConcreteTree concrete = parseConcrete(prepared.text, progress);
  if (concrete == nullptr) {
    throw LimitExceeded{progress.mayBeBroken ? limits::kBrokenTokens : limits::kBrokenFileBytes,
                        {{}, progress.offset, progress.offset}};
  }
  const auto tree = std::make_shared<SyntaxTree>();
  tree->skippedTokens = progress.skippedTokens;
  std::vector<SyntaxError>& errors = tree->errors;
  errors = findErrors(ts_tree_root_node(concrete.get()));
  if (const std::optional<SyntaxError> unclosed = prepared.unclosed) {
    // What follows an open quote or round bracket is misread. For a brace, the parser knows better.
    const bool isBrace = unclosed->missing == "}";
    const size_t trustedUntil = isBrace ? trim(source).size() : unclosed->begin;
    std::erase_if(errors, [&](const SyntaxError& error) { return error.end >= trustedUntil; });
    if (!isBrace || errors.empty()) errors.push_back(*unclosed);
  }
  if (!errors.empty()) retryWithoutLine(source, *tree, prepared, concrete);
  tree->source = std::move(prepared.text);
  tree->root = Converter(*tree, rootOf(*concrete), std::move(prepared.ellipses)).file();
  return tree;
}

}  // namespace joblens::java
