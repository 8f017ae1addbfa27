#include "frontend/java/names/program.h"

#include <algorithm>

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

const TopLevelClass* Program::find(const std::string_view* package, std::string_view name,
                                   const Unit& from, const Sources& sources) const {
  const auto named = bySimpleName_.find(name);
  if (named == bySimpleName_.end()) return nullptr;
  const std::string& path = sources[from.file].name();
  const TopLevelClass* best = nullptr;
  ptrdiff_t longestShared = -1;
  for (const TopLevelClass* candidate : named->second) {
    if (package != nullptr && candidate->package != *package) continue;
    if (candidate->unit == &from) return candidate;
    const ptrdiff_t shared =
        std::ranges::mismatch(path, sources[candidate->unit->file].name()).in1 - path.begin();
    if (shared > longestShared) {
      best = candidate;
      longestShared = shared;
    }
  }
  return best;
}

}  // namespace joblens::java
