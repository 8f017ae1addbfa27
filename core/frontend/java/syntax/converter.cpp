#include "frontend/java/syntax/converter.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::java {
namespace {

constexpr size_t kNodesPerBlock = 256;

}  // namespace

Converter::Converter(SyntaxTree& tree, Part root, std::vector<uint32_t> ellipses)
    : tree_(tree), root_(root), ellipses_(std::move(ellipses)) {
  // Index 0 is for nodes that are absent.
  tree_.nodeCount = 1;
}

std::string_view Converter::textOf(const Part& part) const {
  return {tree_.source.data() + part.begin, part.end - part.begin};
}

std::string_view Converter::keep(std::string_view text) {
  return {tree_.literals.emplace_back(text.begin(), text.end()).data(), text.size()};
}

// Without blanks, comments, annotations and type arguments.
std::string_view Converter::dottedName(const Part& part) {
  const std::string_view written = textOf(part);
  if (isOneOf(part.type, {"identifier", "type_identifier"}) ||
      written.find_first_of(" \t\r\n/<@") == std::string_view::npos)
    return written;
  std::string name;
  for (std::vector<Part> pending{part}; !pending.empty();) {
    const Part next = pending.back();
    pending.pop_back();
    if (isOneOf(next.type,
                {"scoped_identifier", "scoped_type_identifier", "generic_type", "field_access"})) {
      const Parts parts = partsOf(next);
      pending.insert(pending.end(), parts.all.rbegin(), parts.all.rend());
    } else if (isOneOf(next.type, {"identifier", "type_identifier", "."})) {
      name += textOf(next);
    }
  }
  return keep(name);
}

Node Converter::make(Syntax kind, const Part& place, std::span<const Node> children,
                     std::string_view text) {
  Node node{.kind = kind,
            .index = tree_.nodeCount++,
            .begin = place.begin,
            .end = place.end,
            .anchor = place.begin,
            .text = text};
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
  const Parts parts = partsOf(parent);
  Nodes items;
  items.reserve(parts.all.size() / 2);
  for (const Part& part : parts.all) {
    if (!part.named) continue;
    if (const Node item = (this->*convert)(part)) items.push_back(item);
  }
  return make(Syntax::List, parent, items);
}

Node Converter::takeEllipsis(const Part& part) {
  if (ellipses_.empty() || !part) return {};
  const bool isRoot = ts_node_eq(part.node, root_.node);
  const auto first = isRoot ? ellipses_.begin() : std::ranges::lower_bound(ellipses_, part.begin);
  const auto last = isRoot ? ellipses_.end() : std::ranges::lower_bound(ellipses_, part.end);
  if (first == last) return {};
  Node node = make(Syntax::Ellipsis, {});
  node.begin = *first;
  node.end = *first + 3;
  ellipses_.erase(first, last);
  return node;
}

}  // namespace joblens::java
