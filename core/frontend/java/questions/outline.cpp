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

size_t Outline::position(OutlineId id) const {
  return items_[id.index].parent ? static_cast<size_t>(&node(id) - parentNode(id).children.data())
                                 : 0;
}

bool Outline::isSelector(OutlineId id) const {
  return parentNode(id).is(Syntax::Chain) && position(id) > 0;
}

bool Outline::isBody(OutlineId id) const {
  const Node& parent = parentNode(id);
  if (parent.is(Syntax::DoWhile)) return position(id) == 0;
  if (parent.is(Syntax::Method)) return position(id) == part::kBody;
  return (isLoopNode(parent) || parent.is(Syntax::Lambda) || parent.is(Syntax::Class)) &&
         position(id) + 1 == parent.size();
}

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
