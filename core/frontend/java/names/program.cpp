#include "frontend/java/names/program.h"

#include <algorithm>
#include <iterator>

#include "base/project_layout.h"

namespace joblens::java {

void Program::add(FileId file, std::shared_ptr<const SyntaxTree> tree) {
  Unit& unit = units_.emplace_back(Unit{file, std::move(tree)});
  std::string_view package;
  for (const Node& node : unit.tree->root.children) {
    if (node.is(Syntax::Package)) package = node.text;
    if (node.is(Syntax::Import)) unit.imports.push_back(&node);
    if (node.is(Syntax::Class))
      bySimpleName_[node.text].push_back(
          &classes_.emplace_back(TopLevelClass{&unit, &node, package}));
  }
}

void Program::setAside(const std::function<bool(const TopLevelClass&)>& isLeftOut) {
  std::ranges::copy_if(classes_, std::back_inserter(setAside_), isLeftOut);
  std::erase_if(classes_, isLeftOut);
  bySimpleName_.clear();
  for (const TopLevelClass& top : classes_) bySimpleName_[top.node->text].push_back(&top);
}

const TopLevelClass* Program::find(const std::string_view* package, std::string_view name,
                                   const Unit& from, const Sources& sources) const {
  const auto named = bySimpleName_.find(name);
  if (named == bySimpleName_.end()) return nullptr;
  const std::string& path = sources[from.file].name();
  const TopLevelClass* best = nullptr;
  size_t least = 0;
  for (const TopLevelClass* candidate : named->second) {
    if (package != nullptr && candidate->package != *package) continue;
    if (candidate->unit == &from) return candidate;
    const bool hasChoice = layout != nullptr && named->second.size() > 1;
    const size_t distance =
        hasChoice ? layout->distance(path, sources[candidate->unit->file].name()) : 0;
    if (best == nullptr || distance < least) {
      best = candidate;
      least = distance;
    }
  }
  return best;
}

}  // namespace joblens::java
