#include "java/syntax/converter.h"

#include <algorithm>

namespace joblens::java {
namespace {

constexpr size_t kNodesPerBlock = 256;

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
  parts.all.reserve(ts_node_child_count(parent.node));
  ts_tree_cursor_reset(&cursor_, parent.node);
  for (bool more = ts_tree_cursor_goto_first_child(&cursor_); more;
       more = ts_tree_cursor_goto_next_sibling(&cursor_)) {
    const TSNode node = ts_tree_cursor_current_node(&cursor_);
    const bool isError = ts_node_is_error(node);
    if (ts_node_is_extra(node) && !isError) continue;
    const char* field = ts_tree_cursor_current_field_name(&cursor_);
    parts.all.push_back({node, ts_node_type(node), field != nullptr ? field : "",
                         ts_node_is_named(node) && !isError});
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
