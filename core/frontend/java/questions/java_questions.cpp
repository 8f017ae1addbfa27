#include "frontend/java/questions/java_questions.h"

#include <algorithm>
#include <iterator>

#include "base/text.h"
#include "frontend/java/syntax/text/tokens.h"

namespace joblens::java {
namespace {

std::string_view memberLabel(const Node& member) {
  if (member.is(Syntax::Initializer)) return member.has(kStatic) ? "static" : "new";
  return member.text == "<init>" ? "new" : member.text;
}

// Keeps what a shell and `--assume ID=VALUE` take as it stands.
std::string withoutShellSigns(std::string name) {
  const auto isSign = [](char c) { return c == '$' || !(isWordByte(c) || c == '.' || c == '/'); };
  std::ranges::replace_if(name, isSign, '-');
  return name;
}

}  // namespace

std::string JavaQuestions::nameOf(std::string_view prefix, Location location) {
  if (!location.hasText()) return {};
  FileScopes& scopes = scopesOf(location.file);
  const auto member = scopes.byEnd.lower_bound(location.end);
  const bool isInMember = member != scopes.byEnd.end() && member->second.begin <= location.begin;
  Scope* scope = isInMember ? member->second.scope : scopes.loose;
  if (scope == nullptr) return {};
  if (!scope->questions) scope->questions.emplace(scope->members, answers_);
  return scope->questions->nameOf(prefix, concat({prefix, ":", scope->name, ":"}), location);
}

JavaQuestions::FileScopes& JavaQuestions::scopesOf(FileId file) {
  if (files_.empty()) {
    for (const TopLevelClass& top : program_.classes()) {
      classesByFile_.emplace(top.unit->file, &top);
      classesByName_.emplace(top.node->text, &top);
    }
  }
  const auto [known, isNew] = files_.try_emplace(file);
  if (isNew) {
    for (auto [top, end] = classesByFile_.equal_range(file); top != end; ++top)
      addMembers(*top->second->node, distinctName(*top->second), known->second);
  }
  return known->second;
}

// The simple name, else with its package, else with its file too.
std::string JavaQuestions::distinctName(const TopLevelClass& top) const {
  const auto [first, end] = classesByName_.equal_range(top.node->text);
  if (std::next(first) == end) return std::string(top.node->text);
  std::string qualified = concat({top.package, top.package.empty() ? "" : ".", top.node->text});
  const bool isRepeated = std::any_of(first, end, [&](const auto& other) {
    return other.second->unit != top.unit && other.second->package == top.package;
  });
  return isRepeated ? concat({sources_[top.unit->file].name(), "/", qualified}) : qualified;
}

void JavaQuestions::addMembers(const Node& type, const std::string& typeName, FileScopes& scopes) {
  for (const Node& member : ClassSyntax(type).members) {
    const std::string name = withoutShellSigns(concat({typeName, ".", memberLabel(member)}));
    if (member.is(Syntax::Class)) {
      addMembers(member, name, scopes);
      continue;
    }
    Scope& scope = scopes.byName[name];
    scope.name = name;
    scope.members.push_back(&member);
    if (member.is(Syntax::Variable)) {
      // The variables of one declaration all span the whole of it.
      const auto nameEnd = static_cast<uint32_t>(member.anchor + member.text.size());
      scopes.byEnd[std::max(nameEnd, VariableSyntax(member).initializer.end)] = {member.anchor,
                                                                                 &scope};
    } else if (member.begin == type.begin && member.end == type.end) {
      scopes.loose = &scope;
    } else {
      scopes.byEnd[member.end] = {member.begin, &scope};
    }
  }
}

}  // namespace joblens::java
