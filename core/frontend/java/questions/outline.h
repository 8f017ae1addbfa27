#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/id.h"
#include "frontend/java/syntax/views.h"

namespace joblens::java {

using OutlineId = Id<struct OutlineTag>;

// A node, and where it stands in its outline.
struct OutlineItem {
  const Node* node = nullptr;
  OutlineId parent;
  OutlineId previousSibling;
  // One past the last item below it.
  uint32_t end = 0;
  // Of all its text. Like `gist`, it takes no notice of layout and comments.
  uint64_t hash = 0;
  // Of what says which question it is. That leaves out the bodies of loops, lambdas and classes,
  // and the operators' settings, which fixes edit. A selector's includes its receiver.
  uint64_t gist = 0;
};

// The nodes of some class members in reading order, made in one pass. The items below a node follow
// it directly, so any piece of code is a range.
class Outline {
 public:
  explicit Outline(std::span<const Node* const> members);

  size_t size() const { return items_.size(); }
  const OutlineItem& operator[](OutlineId id) const { return items_[id.index]; }
  const Node& node(OutlineId id) const { return *items_[id.index].node; }
  // An absent node for a member.
  const Node& parentNode(OutlineId id) const;
  // Whether it is the condition, or the statement, of an `if` or an `else if`.
  bool isArmCondition(OutlineId id) const;
  bool isArmBody(OutlineId id) const;
  // Whether it is a later link of a chain, and so has a receiver.
  bool isSelector(OutlineId id) const;
  // Whether it is the body of its parent, which is a loop, a lambda, a method or a class.
  bool isBody(OutlineId id) const;
  bool isPartOfGist(OutlineId id) const;

 private:
  OutlineId add(const Node& node, OutlineId parent, OutlineId previousSibling);

  std::vector<OutlineItem> items_;
};

// A call such as `setParallelism(2)`, which a fix may add or remove.
bool isOperatorSetting(const Node& node);
bool isLoopNode(const Node& node);

// The same on every platform, since IDs are made from it.
uint64_t mixHash(uint64_t hash, uint64_t value);
// Six letters and digits.
std::string hashLabel(uint64_t hash);
// The letters, digits and underscores of a text, with a dash for whatever is between them.
std::string shellWord(std::string_view text);

}  // namespace joblens::java
