// The converter's view of what tree-sitter has parsed: a node's children as a list that can be
// searched by field or type. A Part is valid as long as its tree, and nothing outside this folder
// sees one.
#pragma once

#include <tree_sitter/api.h>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): the grammar's entry point.
extern "C" const TSLanguage* tree_sitter_java();

namespace joblens::java {

// The name of a rule, a token or a field of the grammar, as a number that is quick to compare.
class GrammarName {
 public:
  constexpr GrammarName() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): so that a name can be written as it is.
  consteval GrammarName(const char* name) : GrammarName(of(name)) {}

  static constexpr GrammarName of(std::string_view name) {
    GrammarName result;
    for (const char c : name)
      result.hash_ = (result.hash_ ^ static_cast<unsigned char>(c)) * 16777619U + 1;
    return result;
  }

  bool operator==(const GrammarName&) const = default;
  friend bool isOneOf(GrammarName name, std::initializer_list<GrammarName> choices) {
    return std::ranges::find(choices, name) != choices.end();
  }

 private:
  uint32_t hash_ = 0;
};

// A node. The default is one that is not there.
struct Part {
  const void* subtree = nullptr;
  uint32_t begin = 0;
  uint32_t end = 0;
  GrammarName type;
  GrammarName field;
  uint16_t symbol = 0;
  // Neither a token nor an error.
  bool named = false;
  // The parser made it up to recover from an error.
  bool isMissing = false;

  explicit operator bool() const { return subtree != nullptr; }
  std::string_view typeName() const;
};

// A node's children, without comments. Each search gives a part that is not there if it fails.
struct Parts {
  std::vector<Part> all;

  const Part& field(GrammarName name) const;
  const Part& ofType(GrammarName type) const;
  const Part& firstNamed() const;
};

Part rootOf(const TSTree& tree);
Parts partsOf(const Part& parent);

}  // namespace joblens::java
