#pragma once

#include <string>
#include <vector>

#include "base/settings.h"
#include "java/names/program.h"

namespace joblens::java {

// A method to start from.
struct Entry {
  // The class's qualified name.
  std::string name;
  const TopLevelClass* top = nullptr;
  // The member classes that lead to it, outermost first.
  std::vector<const Node*> path;
  const Node* method = nullptr;

  // By a simple, qualified or binary name.
  bool isNamed(std::string_view given) const;
};

// Every `main` that could build a job, or else the other methods that work on streams and that no
// other such method calls, as in a pasted method or class.
std::vector<Entry> findEntries(const Program& program, const Sources& sources,
                               const Settings& settings, bool mainsOnly);

}  // namespace joblens::java
