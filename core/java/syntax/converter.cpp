#include "java/syntax/converter.h"

#include <algorithm>

namespace joblens::java {
namespace {

constexpr size_t kNodesPerBlock = 256;

// By ID, with their lengths known.
struct GrammarNames {
  explicit GrammarNames(const TSLanguage* language) : fields(1) {
    for (uint32_t id = 0; id < ts_language_symbol_count(language); ++id)
      types.emplace_back(ts_language_symbol_name(language, static_cast<TSSymbol>(id)));
    for (uint32_t id = 1; id <= ts_language_field_count(language); ++id)
      fields.emplace_back(ts_language_field_name_for_id(language, static_cast<TSFieldId>(id)));
  }

  std::vector<std::string_view> types;
  std::vector<std::string_view> fields;
};

}  // namespace

Part Parts::field(std::string_view name) const {
  const auto found = std::ranges::find(all, name, &Part::field);
  return found == all.end() ? Part() : *found;
}

Part Parts::ofType(std::string_view type) const {
  const auto found = std::ranges::find(all, type, &Part::type);
  return found == all.end() ? Part() : *found;
}

Part Parts::firstNamed() const {
  const auto found = std::ranges::find(all, true, &Part::named);
  return found == all.end() ? Part() : *found;
}

Converter::Converter(SyntaxTree& tree, TSNode root, std::vector<uint32_t> ellipses)
    : tree_(tree),
      root_{root, ts_node_type(root)},
      cursor_(ts_tree_cursor_new(root)),
      ellipses_(std::move(ellipses)) {
  // Index 0 is for nodes that are absent.
  tree_.nodeCount = 1;
}

Converter::~Converter() { ts_tree_cursor_delete(&cursor_); }

Parts Converter::partsOf(const Part& parent) {
  Parts parts;
  if (!parent) return parts;
  static const GrammarNames names(ts_node_language(parent.node));
  const uint32_t count = ts_node_child_count(parent.node);
  parts.all.reserve(count);
  ts_tree_cursor_reset(&cursor_, parent.node);
  for (uint32_t i = 0; i < count; ++i) {
    i == 0 ? ts_tree_cursor_goto_first_child(&cursor_) : ts_tree_cursor_goto_next_sibling(&cursor_);
    const TSNode node = ts_tree_cursor_current_node(&cursor_);
    const TSSymbol symbol = ts_node_symbol(node);
    const bool isError = symbol >= names.types.size();
    if (ts_node_is_extra(node) && !isError) continue;
    parts.all.push_back({node, isError ? "ERROR" : names.types[symbol],
                         names.fields[ts_tree_cursor_current_field_id(&cursor_)],
                         !isError && ts_node_is_named(node)});
  }
  return parts;
}

std::string_view Converter::textOf(const Part& part) const {
  return part ? std::string_view(tree_.source).substr(part.begin(), part.end() - part.begin())
              : std::string_view();
}

std::string_view Converter::keep(std::string_view text) {
  return {tree_.literals.emplace_back(text.begin(), text.end()).data(), text.size()};
}

// Without blanks, comments, annotations and type arguments.
std::string_view Converter::dottedName(const Part& part) {
  const std::string_view written = textOf(part);
  if (written.find_first_of(" \t\r\n/<@") == std::string_view::npos) return written;
  std::string name;
  for (std::vector<Part> pending{part}; !pending.empty();) {
    const Part next = pending.back();
    pending.pop_back();
    if (next.type.starts_with("scoped_") || next.type == "generic_type" ||
        next.type == "field_access") {
      const Parts parts = partsOf(next);
      pending.insert(pending.end(), parts.all.rbegin(), parts.all.rend());
    } else if (next.type.ends_with("identifier") || next.type == ".") {
      name += textOf(next);
    }
  }
  return keep(name);
}

Node Converter::make(Syntax kind, const Part& place, std::span<const Node> children,
                     std::string_view text) {
  Node node{.kind = kind, .index = tree_.nodeCount++, .text = text};
  if (place) {
    node.anchor = node.begin = place.begin();
    node.end = place.end();
  }
  if (children.empty()) return node;
  std::vector<std::vector<Node>>& blocks = tree_.nodeBlocks;
  if (blocks.empty() || blocks.back().capacity() - blocks.back().size() < children.size()) {
    blocks.emplace_back().reserve(std::max(kNodesPerBlock, children.size()));
  }
  blocks.back().insert(blocks.back().end(), children.begin(), children.end());
  node.children = std::span(blocks.back()).last(children.size());
  return node;
}

Node Converter::make(Syntax kind, const Part& place, std::initializer_list<Node> children,
                     std::string_view text) {
  return make(kind, place, std::span(children.begin(), children.size()), text);
}

Node Converter::listOf(const Part& parent, Node (Converter::*convert)(const Part&)) {
  Nodes items;
  for (const Part& part : partsOf(parent).all) {
    if (!part.named) continue;
    if (const Node item = (this->*convert)(part)) items.push_back(item);
  }
  return make(Syntax::List, parent, items);
}

Node Converter::takeEllipsis(const Part& part) {
  if (ellipses_.empty() || !part) return {};
  const bool isRoot = part.node.id == root_.node.id;
  const auto first = isRoot ? ellipses_.begin() : std::ranges::lower_bound(ellipses_, part.begin());
  const auto last = isRoot ? ellipses_.end() : std::ranges::lower_bound(ellipses_, part.end());
  if (first == last) return {};
  Node node = make(Syntax::Ellipsis, {});
  node.begin = *first;
  node.end = *first + 3;
  ellipses_.erase(first, last);
  return node;
}

}  // namespace joblens::java
