#pragma once

#include <string>
#include <vector>

#include "base/settings.h"
#include "frontend/java/names/program.h"

namespace joblens::java {

// A method or a class to start from.
struct Entry {
  // The class's qualified name.
  std::string name;
  const TopLevelClass* top = nullptr;
  // The member classes that lead to it, outermost first.
  std::vector<const Node*> path;
  // Null for a class.
  const Node* method = nullptr;

  // By a simple, qualified or binary name.
  bool isNamed(std::string_view given) const;
};

// What to start from. Each kind is tried only if those before it give no job.
enum class EntryKind : uint8_t {
  // A `main` that could build a job.
  Main,
  // Another method that works on streams and that no such method calls, as in a pasted class.
  Method,
  // A Flink function or a Serializable inner class, pasted without a job.
  Class,
};

std::vector<Entry> findEntries(const Program& program, const Sources& sources,
                               const Settings& settings, EntryKind kind);

}  // namespace joblens::java
