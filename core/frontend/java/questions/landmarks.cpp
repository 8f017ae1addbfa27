#include "frontend/java/questions/landmarks.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "base/text.h"

namespace joblens::java {
namespace {

// How much of a piece of code is searched for words, so that a question's cost has a bound.
constexpr uint32_t kMostItemsSearched = 256;

// The items from `begin` up to `end`.
struct Stretch {
  uint32_t begin = 0;
  uint32_t end = 0;
  uint64_t hash = 0;
};

bool holdsStatements(const Node& node) {
  return !node || node.is(Syntax::Block) || node.is(Syntax::If) || node.is(Syntax::Class);
}

// The statement that a question is in or is. Of an `if`, that is one condition and what it guards.
// Left-out code stands for its block.
Stretch statementOf(const Outline& outline, OutlineId id) {
  if (outline.node(id).is(Syntax::Ellipsis) && outline.parentNode(id).is(Syntax::Block)) {
    id = outline[id].parent;
  } else {
    while (!holdsStatements(outline.parentNode(id)) && !outline.isBody(id)) id = outline[id].parent;
  }
  const OutlineId next(outline[id].end);
  if (!outline.isArmCondition(id)) return {id.index, outline[id].end, outline[id].hash};
  return {id.index, outline[next].end, mixHash(outline[id].hash, outline[next].hash)};
}

// Texts and declared names say the most about a statement. Settings come and go with fixes.
std::vector<std::string> wordsIn(const Outline& outline, Stretch stretch) {
  enum Rank : uint8_t { kText, kDeclared, kCalled, kOther, kSetting, kRanks };
  std::array<std::vector<std::string>, kRanks> ranked;
  uint32_t settingEnd = 0;
  const uint32_t end = std::min(stretch.end, stretch.begin + kMostItemsSearched);
  for (uint32_t index = stretch.begin; index < end; ++index) {
    const Node& node = outline.node(OutlineId(index));
    if (isOperatorSetting(node)) settingEnd = std::max(settingEnd, outline[OutlineId(index)].end);
    const Rank rank = index < settingEnd                               ? kSetting
                      : node.is(Syntax::String)                        ? kText
                      : node.is(Syntax::Variable)                      ? kDeclared
                      : node.is(Syntax::Call) || node.is(Syntax::Type) ? kCalled
                                                                       : kOther;
    std::string word = node.is(Syntax::Ellipsis) ? "" : shellWord(node.text);
    if (!word.empty()) ranked[rank].push_back(std::move(word));
  }
  std::vector<std::string> words;
  for (const std::vector<std::string>& some : ranked)
    words.insert(words.end(), some.begin(), some.end());
  return words;
}

// Which branch of its parent an item is, by the condition or the labels in front of it.
uint64_t branchHash(const Outline& outline, OutlineId id) {
  const Node& parent = outline.parentNode(id);
  if (parent.is(Syntax::Case)) return outline[OutlineId(outline[id].parent.index + 1)].hash;
  if (!parent.is(Syntax::If)) return outline.isBody(id) ? outline[outline[id].parent].gist : 0;
  const OutlineId before = outline[id].previousSibling;
  if (!before) return 0;
  if (outline.isArmBody(id)) return outline[before].hash;
  const OutlineId condition = outline[before].previousSibling;
  return condition ? mixHash(outline[condition].hash, 0) : 0;
}

// The calls that a question is an argument of, and then the branches, loops and method around it.
void addSurroundings(const Outline& outline, OutlineId id, std::vector<std::string>& labels) {
  uint64_t nesting = 0;
  for (; outline[id].parent; id = outline[id].parent) {
    const Node& parent = outline.parentNode(id);
    if (parent.is(Syntax::Call)) labels.push_back("in." + shellWord(parent.text));
    if (const uint64_t branch = branchHash(outline, id)) nesting = mixHash(nesting, branch);
  }
  labels.push_back("in." + hashLabel(nesting));
}

// Twins whose statements read the same have only their order to go by. A word of the code between
// two of them shows that they have not changed places.
void addOrder(const Outline& outline, std::span<const Stretch> statements,
              std::span<const size_t> alike, std::vector<std::vector<std::string>>& labels) {
  for (size_t i = 0; i < alike.size(); ++i) {
    const std::string order = concat({hashLabel(statements[alike[i]].hash), ".",
                                      std::to_string(i + 1), "of", std::to_string(alike.size())});
    const size_t later = std::max<size_t>(i, 1);
    const Stretch between{statements[alike[later - 1]].end, statements[alike[later]].begin};
    for (const std::string& word : wordsIn(outline, between))
      labels[alike[i]].push_back(concat({order, ".", word}));
    labels[alike[i]].push_back(order);
  }
}

void dropSharedLabels(std::vector<std::vector<std::string>>& labels) {
  constexpr size_t kSeveral = SIZE_MAX;
  std::unordered_map<std::string, size_t> holders;
  for (size_t twin = 0; twin < labels.size(); ++twin) {
    for (const std::string& label : labels[twin]) {
      size_t& holder = holders.try_emplace(label, twin).first->second;
      if (holder != twin) holder = kSeveral;
    }
  }
  for (std::vector<std::string>& own : labels)
    std::erase_if(own, [&](const std::string& label) { return holders[label] == kSeveral; });
}

}  // namespace

std::vector<std::vector<std::string>> landmarksOf(const Outline& outline,
                                                  std::span<const OutlineId> twins) {
  std::vector<std::vector<std::string>> labels;
  std::vector<Stretch> statements;
  std::unordered_map<uint64_t, std::vector<size_t>> byStatement;
  for (const OutlineId twin : twins) {
    const Stretch statement = statements.emplace_back(statementOf(outline, twin));
    byStatement[statement.hash].push_back(labels.size());
    std::vector<std::string>& own = labels.emplace_back(wordsIn(outline, statement));
    addSurroundings(outline, twin, own);
    own.push_back("is." + hashLabel(statement.hash));
  }
  for (const auto& [hash, alike] : byStatement) {
    if (alike.size() > 1) addOrder(outline, statements, alike, labels);
  }
  dropSharedLabels(labels);
  return labels;
}

}  // namespace joblens::java
