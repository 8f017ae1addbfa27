// The converter's view of what tree-sitter has parsed: a node's children as a list that can be
// searched by field or type. A Part is valid as long as its tree, and nothing outside this folder
// sees one.
#pragma once

#include <tree_sitter/api.h>

#include <cstdint>
#include <string_view>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): the grammar's entry point.
extern "C" const TSLanguage* tree_sitter_java();

namespace joblens::java {

// A node. The default is one that is not there.
struct Part {
  TSNode node{};
  uint32_t begin = 0;
  uint32_t end = 0;
  // The grammar's names for its rule or token, and for its place in its parent.
  std::string_view type;
  std::string_view field;
  // Neither a token nor an error.
  bool named = false;
  // The parser made it up to recover from an error.
  bool isMissing = false;

  explicit operator bool() const { return !ts_node_is_null(node); }
};

// A node's children, without comments. Each search gives a part that is not there if it fails.
struct Parts {
  std::vector<Part> all;

  const Part& field(std::string_view name) const;
  const Part& ofType(std::string_view type) const;
  const Part& firstNamed() const;
};

Part rootOf(const TSTree& tree);
Parts partsOf(const Part& parent);

}  // namespace joblens::java
