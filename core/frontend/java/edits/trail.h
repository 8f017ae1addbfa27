// A place in a file's syntax with all that surrounds it, and the means to edit the text there in
// the file's own indentation and line endings.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/source.h"
#include "frontend/java/syntax/views.h"

namespace joblens::java {

// The nodes from a file's root down to one node.
struct Trail {
  FileId file;
  std::string_view source;
  std::vector<const Node*> nodes;

  explicit operator bool() const { return !nodes.empty(); }
  const Node& root() const { return *nodes.front(); }
  const Node& last() const { return *nodes.back(); }
  const Node& parent() const { return *nodes[nodes.size() - 2]; }
  bool passes(const Node* node) const { return std::ranges::count(nodes, node) > 0; }

  // Goes on to the innermost node of this kind that contains the location. Empty if there is none.
  Trail downTo(Syntax kind, Location location) const;
  Trail downTo(const Node& child) const;
  // From a class to one of its members.
  Trail downToMember(const Node& member) const;
  Trail upTo(const Node& ancestor) const;
  // The nearest class around the last node. Empty for a top-level class.
  Trail enclosingClass() const;
  // The member of a class on the trail that the trail goes through.
  const Node& memberOf(const Node& type) const;

  std::string_view text(uint32_t begin, uint32_t end) const {
    return source.substr(begin, end - begin);
  }
  std::string_view text(const Node& node) const { return text(node.begin, node.end); }
  // The text with those of the edits made that lie inside it.
  std::string edited(const Node& node, std::span<const TextEdit> edits) const;
  // A type as it can be written before a name. Empty where the source leaves it out.
  std::string spell(const Node& type) const;
  // Each as it is declared, with its bounds.
  std::vector<std::string> texts(NodeSpan all) const;
  // " throws IOException", or nothing.
  std::string throwsClause(const Node& method) const;
  // The blanks that begin the line of this byte.
  std::string_view indentAt(uint32_t byte) const;
  // The end of the line where only a comment follows the byte, which then stays with its code.
  uint32_t afterComment(uint32_t byte) const;
  // One level of indentation, as the file has it.
  std::string_view indentUnit() const;
  // Text that began at the byte `from`, for a line that is indented by `indent`.
  std::string moved(std::string_view text, uint32_t from, std::string_view indent) const;

  TextEdit replace(uint32_t begin, uint32_t end, std::string_view text) const;
  TextEdit insert(uint32_t at, std::string_view text) const { return replace(at, at, text); }
  // Adds items at the end of a call's arguments, or of a List in brackets.
  TextEdit append(const Node& list, std::span<const std::string> items) const;
  // Imports those of the classes that the file does not. A paste without imports gets none.
  void addImports(std::vector<std::string> classes, std::vector<TextEdit>& edits) const;
  // A name that neither the file nor `taken` has yet.
  std::string freshName(std::string_view prefix, std::string_view stem,
                        std::span<const std::string> taken = {}) const;
};

inline bool isConstructor(const Node& node) {
  return node.is(Syntax::Method) && node.text == "<init>";
}
bool isVarargs(const Node& method);
std::vector<std::string> namesOf(NodeSpan declarations);
// "<K, V>", or nothing.
std::string inAngles(std::span<const std::string> items);
// Whether a static member may be added to the class that the trail ends at, on every Java release.
bool takesStaticMembers(const Trail& type);

// Calls `visit` for the node and all below it.
void forEachNode(const Node& root, const auto& visit) {
  for (std::vector<const Node*> pending{&root}; !pending.empty();) {
    const Node& node = *pending.back();
    pending.pop_back();
    visit(node);
    for (const Node& child : node.children) pending.push_back(&child);
  }
}

bool anyNode(const Node& root, const auto& test) {
  bool found = false;
  forEachNode(root, [&](const Node& node) { found = found || test(node); });
  return found;
}

// The trails to the nodes that pass the test, from the end of `start` down, in the text's order.
std::vector<Trail> trailsTo(const Trail& start, const auto& test) {
  std::vector<Trail> found;
  Trail trail = start;
  const auto visit = [&](const auto& again) -> void {
    if (test(trail.last())) found.push_back(trail);
    for (const Node& child : trail.last().children) {
      trail.nodes.push_back(&child);
      again(again);
      trail.nodes.pop_back();
    }
  };
  visit(visit);
  return found;
}

// What an assignment, `++` or `--` writes to. Null for any other node.
const Node* targetOf(const Node& node);
bool declaresVariable(const Node& code, std::string_view name);

}  // namespace joblens::java
