#include <tree_sitter/api.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <span>
#include <utility>

#include "base/documents/document.h"
#include "base/limits.h"
#include "base/text.h"

extern "C" const TSLanguage* tree_sitter_toml();

namespace joblens {
namespace {

const char* readToml(void* text, uint32_t offset, TSPoint /*point*/, uint32_t* length) {
  const std::string_view all = *static_cast<std::string_view*>(text);
  const std::string_view rest = all.substr(std::min<size_t>(offset, all.size()));
  *length = static_cast<uint32_t>(rest.size());
  return rest.data();
}

// Getting past errors is very slow, and of no use here. Only its log tells when the parser starts
// to.
struct TomlProgress {
  bool hasError = false;
  uint32_t offset = 0;
};

void noteTomlError(void* progress, TSLogType /*type*/, const char* entry) {
  static_cast<TomlProgress*>(progress)->hasError |=
      std::string_view(entry).starts_with("detect_error");
}

bool stopAtError(TSParseState* state) {
  TomlProgress& progress = *static_cast<TomlProgress*>(state->payload);
  progress.offset = state->current_byte_offset;
  return progress.hasError;
}

bool isToml(TSNode node, std::string_view type) { return ts_node_type(node) == type; }

std::vector<TSNode> partsOf(TSNode node) {
  std::vector<TSNode> parts;
  TSTreeCursor cursor = ts_tree_cursor_new(node);
  for (bool more = ts_tree_cursor_goto_first_child(&cursor); more;
       more = ts_tree_cursor_goto_next_sibling(&cursor)) {
    const TSNode part = ts_tree_cursor_current_node(&cursor);
    if (ts_node_is_named(part) && !isToml(part, "comment")) parts.push_back(part);
  }
  ts_tree_cursor_delete(&cursor);
  return parts;
}

class TomlReader {
 public:
  TomlReader(std::string_view text, FileId file) : text_(text), file_(file) {}

  DocumentNode document(TSNode root) {
    if (ts_node_has_error(root)) {
      const std::vector<TSNode> parts = partsOf(root);
      const auto broken = std::ranges::find_if(parts, ts_node_has_error);
      throw MalformedDocument{"syntax error", placeOf(broken == parts.end() ? root : *broken)};
    }
    DocumentNode top{.kind = DocumentNode::Kind::Map};
    for (const TSNode part : partsOf(root)) addStatement(top, part, 0);
    return top;
  }

 private:
  Location placeOf(TSNode node) const {
    return {file_, ts_node_start_byte(node), ts_node_end_byte(node)};
  }

  // A pair, or a table with its pairs.
  void addStatement(DocumentNode& map, TSNode statement, size_t depth) {
    const std::vector<TSNode> parts = partsOf(statement);
    DocumentNode* target = &memberAt(map, parts[0], depth);
    if (isToml(statement, "pair")) return readValue(*target, parts[1], depth);
    if (isToml(statement, "table_array_element")) {
      target->kind = DocumentNode::Kind::List;
      target = &target->items.emplace_back();
    }
    target->kind = DocumentNode::Kind::Map;
    for (const TSNode pair : std::span(parts).subspan(1)) addStatement(*target, pair, depth);
  }

  DocumentNode& memberAt(DocumentNode& parent, TSNode key, size_t& depth) {
    checkDepth(++depth, key);
    if (isToml(key, "dotted_key")) {
      const std::vector<TSNode> halves = partsOf(key);
      return memberAt(memberAt(parent, halves[0], depth), halves[1], depth);
    }
    const bool isList = parent.kind == DocumentNode::Kind::List && !parent.items.empty();
    DocumentNode& map = isList ? parent.items.back() : parent;
    map.kind = DocumentNode::Kind::Map;
    std::string name = textOf(key);
    const auto member = std::ranges::find(map.items, name, &DocumentNode::key);
    if (member != map.items.end()) return *member;
    return map.items.emplace_back(DocumentNode{.location = placeOf(key), .key = std::move(name)});
  }

  void readValue(DocumentNode& into, TSNode value, size_t depth) {
    checkDepth(depth, value);
    into.location = placeOf(value);
    if (isToml(value, "inline_table")) {
      into.kind = DocumentNode::Kind::Map;
      for (const TSNode pair : partsOf(value)) addStatement(into, pair, depth);
    } else if (isToml(value, "array")) {
      into.kind = DocumentNode::Kind::List;
      for (const TSNode item : partsOf(value))
        readValue(into.items.emplace_back(), item, depth + 1);
    } else {
      into.text = textOf(value);
    }
  }

  // Without its quotes.
  std::string textOf(TSNode node) const {
    const Location place = placeOf(node);
    const std::string_view written = text_.substr(place.begin, place.end - place.begin);
    if (!isToml(node, "string") && !isToml(node, "quoted_key")) return std::string(written);
    const uint32_t quotes = written.size() >= 6 && written[1] == written[0] ? 3 : 1;
    std::string text;
    uint32_t at = place.begin + quotes;
    if (quotes == 3 && text_[at] == '\r') ++at;
    if (quotes == 3 && text_[at] == '\n') ++at;
    for (const TSNode escape : partsOf(node)) {
      const Location range = placeOf(escape);
      if (range.begin > at) text += text_.substr(at, range.begin - at);
      at = range.end;
      appendEscaped(text, text_.substr(range.begin + 1, range.end - range.begin - 1), at);
    }
    return text.append(text_.substr(at, place.end - quotes - at));
  }

  // A backslash at the end of a line takes the blanks after it along, which moves `at`.
  void appendEscaped(std::string& text, std::string_view escape, uint32_t& at) const {
    const size_t letter = std::string_view("btnfr\"\\").find(escape[0]);
    if (letter != std::string_view::npos) {
      text += "\b\t\n\f\r\"\\"[letter];
    } else if (escape[0] == 'u' || escape[0] == 'U') {
      uint32_t codePoint = 0;
      std::from_chars(escape.data() + 1, escape.data() + escape.size(), codePoint, 16);
      appendUtf8(text, codePoint);
    } else {
      at = static_cast<uint32_t>(text_.find_first_not_of(" \t\r\n", at));
    }
  }

  void checkDepth(size_t depth, TSNode node) const {
    if (depth > limits::kNesting.most) throw MalformedDocument{"nested too deeply", placeOf(node)};
  }

  std::string_view text_;
  FileId file_;
};

}  // namespace

DocumentNode parseToml(std::string_view text, FileId file) {
  TomlProgress progress;
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), tree_sitter_toml());
  ts_parser_set_logger(parser.get(), {&progress, noteTomlError});
  const std::unique_ptr<TSTree, void (*)(TSTree*)> tree(
      ts_parser_parse_with_options(parser.get(), nullptr, {&text, readToml, TSInputEncodingUTF8},
                                   {&progress, stopAtError}),
      ts_tree_delete);
  if (tree == nullptr)
    throw MalformedDocument{"syntax error", {file, progress.offset, progress.offset}};
  return TomlReader(text, file).document(ts_tree_root_node(tree.get()));
}

}  // namespace joblens
