#include "base/documents/document.h"

#include <algorithm>
#include <span>
#include <utility>

namespace joblens {

const DocumentNode* DocumentNode::find(std::string_view name) const {
  if (kind != Kind::Map) return nullptr;
  const auto member = std::ranges::find(items, name, &DocumentNode::key);
  return member == items.end() ? nullptr : &*member;
}

const DocumentNode& DocumentNode::operator[](std::string_view name) const {
  static const DocumentNode kAbsent;
  const DocumentNode* member = find(name);
  return member != nullptr ? *member : kAbsent;
}

// As in SnakeYAML, a map's own member wins over a merged one and takes its place in the order.
void mergeKeys(DocumentNode& node) {
  std::ranges::for_each(node.items, mergeKeys);
  const auto isMerge = [](const DocumentNode& item) { return item.isKeyPlain && item.key == "<<"; };
  if (std::ranges::none_of(node.items, isMerge)) return;
  std::vector<DocumentNode> merged;
  const auto add = [&](DocumentNode& member, bool isOwn) {
    const auto earlier = std::ranges::find(merged, member.key, &DocumentNode::key);
    if (earlier == merged.end()) {
      merged.push_back(std::move(member));
    } else if (isOwn) {
      *earlier = std::move(member);
    }
  };
  for (DocumentNode& item : node.items) {
    if (!isMerge(item)) {
      add(item, true);
      continue;
    }
    const bool isList = item.kind == DocumentNode::Kind::List;
    for (DocumentNode& map : isList ? std::span(item.items) : std::span(&item, 1)) {
      for (DocumentNode& member : map.items) add(member, false);
    }
  }
  node.items = std::move(merged);
}

}  // namespace joblens
