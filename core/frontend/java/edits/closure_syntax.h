#pragma once

#include <string>
#include <vector>

#include "base/source.h"
#include "frontend/java/syntax/tree.h"

namespace joblens::java {

// The nodes from a file's root down to one node, with what is needed to edit the text there.
struct Trail {
  FileId file;
  std::string_view source;
  std::vector<const Node*> nodes;

  // Ends at the node of this kind that is the innermost to contain the location. Empty if there is
  // none.
  static Trail to(Syntax kind, Location location, std::string_view source, const SyntaxTree& tree);

  explicit operator bool() const { return !nodes.empty(); }
  const Node& last() const { return *nodes.back(); }
  // The index of the nearest class around the last node, or 0.
  size_t enclosingClass() const;

  std::string_view text(const Node& node) const {
    return source.substr(node.begin, node.end - node.begin);
  }
  // A variable's type as it can be written before a name. Empty where the source leaves it out.
  std::string typeOf(const Node& variable) const;
  // The blanks that begin the line of this byte.
  std::string_view indentAt(uint32_t byte) const;
  // One level of indentation, as the file has it.
  std::string_view indentUnit() const;
  // The text of a node, for a line that is indented by `indent`.
  std::string moved(std::string_view text, uint32_t from, std::string_view indent) const;

  // Both use the file's line endings.
  TextEdit replace(uint32_t begin, uint32_t end, std::string_view text) const;
  TextEdit insert(uint32_t at, std::string_view text) const { return replace(at, at, text); }
  // A name that the file does not use yet.
  std::string freshName(std::string_view prefix, std::string_view stem) const;
};

// Calls `visit` for the node and all below it.
void forEachNode(const Node& root, const auto& visit) {
  for (std::vector<const Node*> pending{&root}; !pending.empty();) {
    const Node& node = *pending.back();
    pending.pop_back();
    visit(node);
    for (const Node& child : node.children) pending.push_back(&child);
  }
}

// A variable that some code uses and does not declare.
struct Borrowed {
  const Node* variable = nullptr;
  // The class of which it is an instance field. Null for a local.
  const Node* owner = nullptr;
  // The bytes of each `x`, `this.x` or `Outer.this.x`.
  std::vector<std::pair<uint32_t, uint32_t>> uses;
};

// What the last node of a trail takes from the objects and methods around it.
struct Borrowings {
  std::vector<Borrowed> variables;
  // It assigns one of them.
  bool assigns = false;
  // It needs, or may need, something that no parameter can give: `this`, an instance method, an
  // inner or local class, or a type variable.
  bool needsMore = false;
};

// `inherited` names the fields that the node's class gets from its superclasses.
Borrowings findBorrowings(const Trail& trail, std::span<const std::string> inherited = {});

}  // namespace joblens::java
