#include "project/duplicates.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/project_layout.h"
#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::java {
namespace {

using Namesakes = std::map<std::string, std::vector<const TopLevelClass*>>;

std::string qualifiedNameOf(const TopLevelClass& top) {
  return concat({top.package, top.package.empty() ? "" : ".", top.node->text});
}

// By qualified name, those that more than one file declares.
Namesakes namesakesIn(const Program& program) {
  Namesakes all;
  for (const TopLevelClass& top : program.classes()) all[qualifiedNameOf(top)].push_back(&top);
  for (const TopLevelClass& top : program.classesSetAside())
    all[qualifiedNameOf(top)].push_back(&top);
  std::erase_if(all, [](const auto& each) {
    return std::ranges::count(each.second, each.second[0]->unit, &TopLevelClass::unit) ==
           std::ssize(each.second);
  });
  return all;
}

// The files that javac would compile together.
std::string_view compilationOf(std::string_view path) {
  return conventionalModuleOf(path).value_or(formats::folderOf(path));
}

}  // namespace

void setDuplicatesAside(Program& program, const Sources& sources, const Settings& settings,
                        std::vector<formats::Skipped>& skipped) {
  const auto pathOf = [&](const TopLevelClass* top) -> const std::string& {
    return sources[top->unit->file].name();
  };
  std::set<std::pair<FileId, const Node*>> losers;
  for (auto& [name, namesakes] : namesakesIn(program)) {
    const auto answer = settings.answers.find("duplicate:" + name);
    const bool isAnswered = answer != settings.answers.end();
    const std::string wanted =
        isAnswered ? answer->second : concat({afterLast(name, "."), ".java"});
    const auto isWanted = [&](const TopLevelClass* top) {
      return pathOf(top) == wanted || pathOf(top).ends_with("/" + wanted);
    };
    if (isAnswered && std::ranges::none_of(namesakes, isWanted))
      throw BadInput{Message("library.no-such-file", {{"id", answer->first}, {"answer", wanted}})};
    std::stable_partition(namesakes.begin(), namesakes.end(), isWanted);
    std::map<std::string_view, const TopLevelClass*> winners;
    for (const TopLevelClass* top : namesakes) {
      const std::string_view group = isAnswered ? "" : compilationOf(pathOf(top));
      const TopLevelClass* winner = winners.try_emplace(group, top).first->second;
      if (winner->unit == top->unit) continue;
      losers.emplace(top->unit->file, top->node);
      skipped.push_back(
          {.file = pathOf(top),
           .reason = Message("skipped.duplicate", {{"class", name}, {"file", pathOf(winner)}})});
    }
  }
  if (losers.empty()) return;
  program.setAside([&](const TopLevelClass& top) {
    return losers.contains({top.unit->file, top.node});
  });
}

bool assumeDuplicates(const Program& program, const Declarations& declarations,
                      jvm::Runtime& runtime) {
  if (!runtime.entryFile || program.layout == nullptr) return false;
  const auto fileOf = [&](const TopLevelClass* top) -> const SourceFile& {
    return runtime.sources[top->unit->file];
  };
  const auto distanceOf = [&](const TopLevelClass* top) {
    return program.layout->distance(runtime.sources[runtime.entryFile].name(), fileOf(top).name());
  };
  bool isOpen = false;
  for (const auto& [name, namesakes] : namesakesIn(program)) {
    const auto used = std::ranges::find_if(
        namesakes, [&](const TopLevelClass* top) { return declarations.hasDeclared(*top); });
    if (used == namesakes.end()) continue;
    Assumption assumption{
        .id = "duplicate:" + name,
        .kind = AssumptionKind::Input,
        .message = Message("assume.duplicate", {{"class", name}, {"file", fileOf(*used).name()}}),
        .location = (*used)->unit->nameLocation(*(*used)->node),
        .assumed = fileOf(*used).name()};
    const bool isAnswered = runtime.assumptions.answer(assumption.id) != nullptr;
    bool differs = false;
    for (const TopLevelClass* top : namesakes) {
      if (!isAnswered && distanceOf(top) > distanceOf(*used)) continue;
      assumption.choices.push_back(fileOf(top).name());
      differs |= fileOf(top).text() != fileOf(*used).text();
    }
    if (!differs && !isAnswered) continue;
    runtime.assumptions.rely(runtime.assumptions.add(std::move(assumption)));
    isOpen |= !isAnswered;
  }
  return isOpen;
}

}  // namespace joblens::java
