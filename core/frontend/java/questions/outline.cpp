#include "frontend/java/questions/outline.h"

#include <cctype>

#include "base/text.h"

namespace joblens::java {
namespace {

constexpr Node kNoParent;
constexpr size_t kLongestShellWord = 32;

uint64_t ownHash(const Node& node) {
  uint64_t hash = mixHash(mixHash(0, node.dimensions), node.text.size());
  for (const char byte : node.text) hash = mixHash(hash, static_cast<unsigned char>(byte));
  // Not the kind's number, which changes whenever a kind is added.
  return mixHash(hash, node.is(Syntax::String) ? 1 : node.is(Syntax::Call) ? 2 : 0);
}

// A ladder can have thousands of arms, so the arm is worked out and not searched for.
bool isArmPart(const Node& ladder, const Node& child, const Node& (IfSyntax::*part)(size_t) const) {
  const IfSyntax syntax(ladder);
  const size_t arm = static_cast<size_t>(&child - ladder.children.data()) / 2;
  return arm < syntax.arms && &(syntax.*part)(arm) == &child;
}

const Node* bodyOf(const Node& node) {
  switch (node.kind) {
    case Syntax::While:
      return &WhileSyntax(node).body;
    case Syntax::DoWhile:
      return &DoWhileSyntax(node).body;
    case Syntax::For:
      return &ForSyntax(node).body;
    case Syntax::ForEach:
      return &ForEachSyntax(node).body;
    case Syntax::Lambda:
      return &LambdaSyntax(node).body;
    case Syntax::Method:
      return &MethodSyntax(node).body;
    case Syntax::Class:
      return &memberListOf(node);
    default:
      return nullptr;
  }
}

}  // namespace

Outline::Outline(std::span<const Node* const> members) {
  for (const Node* member : members) add(*member, {}, {});
}

// The tree's depth is capped, so this may recurse.
OutlineId Outline::add(const Node& node, OutlineId parent, OutlineId previousSibling) {
  const OutlineId id(items_.size());
  items_.push_back({&node, parent, previousSibling});
  uint64_t hash = ownHash(node);
  uint64_t gist = hash;
  OutlineId child;
  for (const Node& next : node.children) {
    if (!next) continue;
    child = add(next, id, child);
    hash = mixHash(hash, items_[child.index].hash);
    const uint64_t withChild = mixHash(gist, items_[child.index].gist);
    if (isSelector(child)) items_[child.index].gist = withChild;
    if (isPartOfGist(child)) gist = withChild;
  }
  OutlineItem& item = items_[id.index];
  item.end = static_cast<uint32_t>(items_.size());
  item.hash = hash;
  item.gist = gist;
  return id;
}

const Node& Outline::parentNode(OutlineId id) const {
  const OutlineId parent = items_[id.index].parent;
  return parent ? node(parent) : kNoParent;
}

bool Outline::isArmCondition(OutlineId id) const {
  return parentNode(id).is(Syntax::If) && isArmPart(parentNode(id), node(id), &IfSyntax::condition);
}

bool Outline::isArmBody(OutlineId id) const {
  return parentNode(id).is(Syntax::If) && isArmPart(parentNode(id), node(id), &IfSyntax::body);
}

bool Outline::isSelector(OutlineId id) const {
  return parentNode(id).is(Syntax::Chain) && &node(id) != &ChainSyntax(parentNode(id)).primary;
}

bool Outline::isBody(OutlineId id) const { return &node(id) == bodyOf(parentNode(id)); }

bool Outline::isPartOfGist(OutlineId id) const {
  return !isBody(id) && !(isSelector(id) && isOperatorSetting(node(id)));
}

bool isOperatorSetting(const Node& node) {
  return node.is(Syntax::Call) &&
         isOneOf(node.text, {"setParallelism", "setMaxParallelism", "slotSharingGroup", "uid",
                             "setUidHash", "disableChaining", "startNewChain", "rebalance",
                             "rescale", "shuffle", "forward", "disableOperatorChaining"});
}

bool isLoopNode(const Node& node) {
  return node.is(Syntax::While) || node.is(Syntax::DoWhile) || node.is(Syntax::For) ||
         node.is(Syntax::ForEach);
}

uint64_t mixHash(uint64_t hash, uint64_t value) {
  hash = (hash * 31 + value + 1) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 29);
}

std::string hashLabel(uint64_t hash) {
  constexpr std::string_view kDigits = "0123456789abcdefghjkmnpqrstvwxyz";
  std::string label;
  for (; label.size() < 6; hash /= kDigits.size()) label += kDigits[hash % kDigits.size()];
  return label;
}

std::string shellWord(std::string_view text) {
  std::string word;
  for (const char byte : text.substr(0, kLongestShellWord)) {
    if (std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_') {
      word += byte;
    } else if (!word.empty() && word.back() != '-') {
      word += '-';
    }
  }
  if (word.ends_with('-')) word.pop_back();
  return word;
}

}  // namespace joblens::java
