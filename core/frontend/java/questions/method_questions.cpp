#include "frontend/java/questions/method_questions.h"

#include <algorithm>

#include "base/text.h"
#include "frontend/java/questions/landmarks.h"

namespace joblens::java {
namespace {

constexpr size_t kLongestSummary = 36;
constexpr uint32_t kMostItemsSummarised = 40;

uint64_t rangeKey(uint32_t begin, uint32_t end) { return uint64_t{begin} << 32 | end; }

bool isCondition(const Outline& outline, OutlineId id) {
  if (outline.node(id).is(Syntax::Parentheses)) return false;
  while (outline.parentNode(id).is(Syntax::Parentheses)) id = outline[id].parent;
  const Node& parent = outline.parentNode(id);
  const Node* node = &outline.node(id);
  if (parent.is(Syntax::Case)) return node == &CaseSyntax(parent).guard;
  if (parent.is(Syntax::Conditional)) return node == &ConditionalSyntax(parent).condition;
  if (parent.is(Syntax::Switch)) return node == &SwitchSyntax(parent).selector;
  return outline.isArmCondition(id);
}

std::string summaryWord(const Node& node) {
  if (node.is(Syntax::Unary) && node.text == "!") return "not";
  if (node.is(Syntax::Null)) return "null";
  return node.is(Syntax::Ellipsis) ? "left-out" : shellWord(node.text);
}

void appendWords(const Outline& outline, OutlineId root, std::string& summary) {
  uint32_t left = kMostItemsSummarised;
  for (uint32_t index = root.index; index < outline[root].end && left > 0;) {
    const OutlineId id(index++);
    if (id != root && !outline.isPartOfGist(id)) {
      index = outline[id].end;
      continue;
    }
    --left;
    const bool isDeclaredType =
        outline.node(id).is(Syntax::Type) && outline.parentNode(id).is(Syntax::Variable);
    const std::string word = isDeclaredType ? "" : summaryWord(outline.node(id));
    if (summary.size() + word.size() > kLongestSummary) return;
    if (!word.empty()) summary += word + "-";
  }
}

}  // namespace

std::string MethodQuestions::nameOf(std::string_view prefix, const std::string& stem,
                                    Location location) {
  const Role role = prefix == "branch" ? Role::Condition
                    : prefix == "loop" ? Role::Loop
                    : prefix == "code" ? Role::LeftOutCode
                                       : Role::Expression;
  const Sites& sites = sitesOf(role);
  const auto site =
      sites.byRange.find(rangeKey(location.begin, role == Role::Loop ? 0 : location.end));
  if (site == sites.byRange.end()) return {};
  const OutlineId id = site->second;
  auto& names = names_[std::string(prefix)];
  if (!names.contains(id))
    nameTwins(stem + summary(id, role), sites.byText.at(textHash(id, role)), names);
  return names[id];
}

bool MethodQuestions::plays(OutlineId id, Role role) const {
  const Node& node = outline_.node(id);
  const bool isLeftOutCode = node.is(Syntax::Ellipsis) && outline_.parentNode(id).is(Syntax::Block);
  switch (role) {
    case Role::Condition:
      return isCondition(outline_, id);
    case Role::Loop:
      return isLoopNode(node);
    case Role::LeftOutCode:
      return isLeftOutCode;
    case Role::Expression:
      // A chain's last selector stands for it.
      return node.is(Syntax::Variable) || (node.kind >= Syntax::Ellipsis && !isLeftOutCode &&
                                           !node.is(Syntax::Chain) && !node.is(Syntax::Operand));
  }
  return false;
}

uint64_t MethodQuestions::textHash(OutlineId id, Role role) const {
  return role == Role::Condition ? outline_[id].hash : outline_[id].gist;
}

const MethodQuestions::Sites& MethodQuestions::sitesOf(Role role) {
  const auto [known, isNew] = sites_.try_emplace(role);
  Sites& sites = known->second;
  for (size_t index = 0; isNew && index < outline_.size(); ++index) {
    const OutlineId id(index);
    if (!plays(id, role)) continue;
    const Node& node = outline_.node(id);
    sites.byText[textHash(id, role)].push_back(id);
    sites.byRange[rangeKey(node.begin, role == Role::Loop ? 0 : node.end)] = id;
    if (outline_.isSelector(id))
      sites.byRange[rangeKey(outline_.parentNode(id).begin, node.end)] = id;
    if (node.is(Syntax::Variable)) {
      const auto nameEnd = static_cast<uint32_t>(node.anchor + node.text.size());
      sites.byRange[rangeKey(node.anchor, nameEnd)] = id;
    }
  }
  return sites;
}

// The first words, and a hash for what they leave out.
std::string MethodQuestions::summary(OutlineId id, Role role) const {
  const Node& node = outline_.node(id);
  if (node.is(Syntax::Ellipsis) || (node.is(Syntax::Name) && shellWord(node.text) == node.text))
    return summaryWord(node);
  std::string words;
  if (outline_.isSelector(id))
    appendWords(outline_, OutlineId(outline_[id].parent.index + 1), words);
  appendWords(outline_, id, words);
  return words + hashLabel(textHash(id, role));
}

void MethodQuestions::nameTwins(const std::string& name, std::span<const OutlineId> twins,
                                std::unordered_map<OutlineId, std::string>& names) const {
  const std::string marked = name + "@";
  const auto answer = answers_.lower_bound(marked);
  const bool hasMarkedAnswer = answer != answers_.end() && answer->first.starts_with(marked);
  // One that is alone now may have been answered while it had a twin.
  if (twins.size() == 1 && (!hasMarkedAnswer || answers_.contains(name))) {
    names[twins[0]] = name;
    return;
  }
  const std::vector<std::vector<std::string>> landmarks = landmarksOf(outline_, twins);
  for (size_t i = 0; i < twins.size(); ++i) {
    const std::vector<std::string>& own = landmarks[i];
    const auto answered = std::ranges::find_if(
        own, [&](const std::string& label) { return answers_.contains(marked + label); });
    if (answered != own.end()) {
      names[twins[i]] = marked + *answered;
    } else {
      names[twins[i]] = twins.size() == 1 ? name : own.empty() ? "" : marked + own[0];
    }
  }
}

}  // namespace joblens::java
