// This reads tree-sitter's nodes in place, through its own headers. Its cursor gives the same
// children, but takes a third as long as the parsing did. A test holds the two together.
#include "frontend/java/syntax/concrete_tree.h"

#include <src/language.h>
#include <src/tree.h>

#include <algorithm>

namespace joblens::java {
namespace {

constexpr Part kNoPart;

// By ID.
struct GrammarNames {
  GrammarNames() : fields(1) {
    for (uint32_t id = 0; id < ts_language_symbol_count(language); ++id)
      types.push_back(GrammarName::of(language->symbol_names[language->public_symbol_map[id]]));
    for (uint32_t id = 1; id <= language->field_count; ++id)
      fields.push_back(GrammarName::of(language->field_names[id]));
  }

  const TSLanguage* language = tree_sitter_java();
  std::vector<GrammarName> types;
  std::vector<GrammarName> fields;
};

const GrammarNames& grammarNames() {
  static const GrammarNames names;
  return names;
}

// The children of a node, as far as they have been visited.
struct Siblings {
  Siblings(Subtree parent, uint32_t begin, TSFieldId parentField)
      : next(ts_subtree_children(parent)),
        last(next + parent.ptr->child_count),
        position(begin - parent.ptr->padding.bytes),
        production(parent.ptr->production_id),
        field(parentField) {}

  const Subtree* next;
  const Subtree* last;
  uint32_t position;
  uint16_t production;
  // The place of `next` in the production, which does not count comments and errors.
  uint16_t place = 0;
  // What a hidden node hands down.
  TSFieldId field;
};

TSFieldId fieldAt(const TSLanguage* language, const Siblings& siblings) {
  const TSFieldMapEntry* entry = nullptr;
  const TSFieldMapEntry* end = nullptr;
  for (ts_language_field_map(language, siblings.production, &entry, &end); entry != end; ++entry) {
    if (!entry->inherited && entry->child_index == siblings.place) return entry->field_id;
  }
  return siblings.field;
}

Part partOf(const GrammarNames& names, const Subtree* node, TSSymbol alias, uint32_t begin) {
  const TSSymbol symbol = alias != 0 ? alias : ts_subtree_symbol(*node);
  const bool isError = symbol >= names.types.size();
  return {.subtree = node,
          .begin = begin,
          .end = begin + ts_subtree_size(*node).bytes,
          .type = isError ? GrammarName("ERROR") : names.types[symbol],
          .symbol = symbol,
          .named = !isError && (alias != 0 ? names.language->symbol_metadata[alias].named
                                           : ts_subtree_named(*node)),
          .isMissing = ts_subtree_missing(*node)};
}

}  // namespace

std::string_view Part::typeName() const {
  return subtree != nullptr ? ts_language_symbol_name(tree_sitter_java(), symbol) : "";
}

const Part& Parts::field(GrammarName name) const {
  const auto found = std::ranges::find(all, name, &Part::field);
  return found == all.end() ? kNoPart : *found;
}

const Part& Parts::ofType(GrammarName type) const {
  const auto found = std::ranges::find(all, type, &Part::type);
  return found == all.end() ? kNoPart : *found;
}

const Part& Parts::firstNamed() const {
  const auto found = std::ranges::find(all, true, &Part::named);
  return found == all.end() ? kNoPart : *found;
}

Part rootOf(const TSTree& tree) {
  return partOf(grammarNames(), &tree.root, 0, ts_subtree_padding(tree.root).bytes);
}

Parts partsOf(const Part& parent) {
  Parts parts;
  const auto* root = static_cast<const Subtree*>(parent.subtree);
  if (root == nullptr || ts_subtree_visible_child_count(*root) == 0) return parts;
  parts.all.reserve(ts_subtree_visible_child_count(*root));
  const GrammarNames& names = grammarNames();
  // Hidden nodes, such as those of a repetition, give their children instead of themselves.
  std::vector<Siblings> unfinished;
  for (Siblings siblings(*root, parent.begin, 0);;) {
    if (siblings.next == siblings.last) {
      if (unfinished.empty()) return parts;
      siblings = unfinished.back();
      unfinished.pop_back();
    }
    const Subtree* child = siblings.next++;
    const uint32_t begin = siblings.position + ts_subtree_padding(*child).bytes;
    siblings.position = begin + ts_subtree_size(*child).bytes;
    const bool isExtra = ts_subtree_extra(*child);
    const TSFieldId field = isExtra ? 0 : fieldAt(names.language, siblings);
    const TSSymbol alias =
        isExtra ? 0 : ts_language_alias_at(names.language, siblings.production, siblings.place++);
    if (alias != 0 || ts_subtree_visible(*child)) {
      if (isExtra && !ts_subtree_is_error(*child)) continue;
      parts.all.push_back(partOf(names, child, alias, begin));
      parts.all.back().field = names.fields[field];
    } else if (ts_subtree_visible_child_count(*child) > 0) {
      if (siblings.next != siblings.last) unfinished.push_back(siblings);
      siblings = Siblings(*child, begin, field);
    }
  }
}

}  // namespace joblens::java
