#include "frontend/java/syntax/concrete_tree.h"

#include <algorithm>

namespace joblens::java {
namespace {

constexpr Part kNoPart;

Part partOf(TSNode node, const char* field) {
  return {.node = node,
          .begin = ts_node_start_byte(node),
          .end = ts_node_end_byte(node),
          .type = ts_node_type(node),
          .field = field != nullptr ? field : "",
          .named = ts_node_is_named(node) && !ts_node_is_error(node),
          .isMissing = ts_node_is_missing(node)};
}

}  // namespace

const Part& Parts::field(std::string_view name) const {
  const auto found = std::ranges::find(all, name, &Part::field);
  return found == all.end() ? kNoPart : *found;
}

const Part& Parts::ofType(std::string_view type) const {
  const auto found = std::ranges::find(all, type, &Part::type);
  return found == all.end() ? kNoPart : *found;
}

const Part& Parts::firstNamed() const {
  const auto found = std::ranges::find(all, true, &Part::named);
  return found == all.end() ? kNoPart : *found;
}

Part rootOf(const TSTree& tree) { return partOf(ts_tree_root_node(&tree), nullptr); }

Parts partsOf(const Part& parent) {
  Parts parts;
  if (!parent) return parts;
  parts.all.reserve(ts_node_child_count(parent.node));
  TSTreeCursor cursor = ts_tree_cursor_new(parent.node);
  for (bool more = ts_tree_cursor_goto_first_child(&cursor); more;
       more = ts_tree_cursor_goto_next_sibling(&cursor)) {
    const TSNode child = ts_tree_cursor_current_node(&cursor);
    if (!ts_node_is_extra(child) || ts_node_is_error(child))
      parts.all.push_back(partOf(child, ts_tree_cursor_current_field_name(&cursor)));
  }
  ts_tree_cursor_delete(&cursor);
  return parts;
}

}  // namespace joblens::java
