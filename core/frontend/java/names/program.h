#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "base/settings.h"
#include "base/source.h"
#include "frontend/java/syntax/tree.h"

namespace joblens::java {

struct Unit {
  FileId file;
  std::shared_ptr<const SyntaxTree> tree;
  std::vector<const Node*> imports;

  Location location(const Node& node) const { return {file, node.begin, node.end}; }
  Location nameLocation(const Node& declaration) const {
    return {file, declaration.anchor,
            declaration.anchor + static_cast<uint32_t>(declaration.text.size())};
  }
};

struct TopLevelClass {
  const Unit* unit = nullptr;
  const Node* node = nullptr;
  std::string_view package;
};

// The input's Java files and their top-level classes. A file's name plays no part, and it may hold
// several packages, since pasted text often does.
class Program {
 public:
  void add(FileId file, std::shared_ptr<const SyntaxTree> tree);

  // Leaves classes out, as if their files did not declare them.
  void setAside(const std::function<bool(const TopLevelClass&)>& isLeftOut);

  const std::deque<Unit>& units() const { return units_; }
  const std::deque<TopLevelClass>& classes() const { return classes_; }
  const std::vector<TopLevelClass>& classesSetAside() const { return setAside_; }
  // Of several with this name, as a project's modules may have, the one whose file is nearest to
  // `from`. Any package will do where `package` is null.
  const TopLevelClass* find(const std::string_view* package, std::string_view name,
                            const Unit& from, const Sources& sources) const;

  // Tells which file is nearest. Without it, the first is.
  const ProjectLayout* layout = nullptr;

 private:
  std::deque<Unit> units_;
  std::deque<TopLevelClass> classes_;
  std::vector<TopLevelClass> setAside_;
  std::unordered_map<std::string_view, std::vector<const TopLevelClass*>> bySimpleName_;
};

}  // namespace joblens::java
