#pragma once

// The methods and classes of an input from which a run can start.

#include <string>
#include <vector>

#include "base/settings.h"
#include "frontend/classfile/class_path.h"
#include "frontend/java/names/program.h"

namespace joblens::java {

// All that the runs of one analysis share.
struct Input {
  const Program& program;
  classfile::ClassPath& classPath;
  const Sources& sources;
  const Settings& settings;
};

// A method or a class to start from.
struct Entry {
  // The class's qualified name.
  std::string name;
  // Null for the main method of a class file, whose name is the binary one.
  const TopLevelClass* top = nullptr;
  // The member classes that lead to it, outermost first.
  std::vector<const Node*> path;
  // Null for a class.
  const Node* method = nullptr;
  // Its code shows no stream and no environment, though it might get to some.
  bool isLongShot = false;

  bool isClassAlone() const { return top != nullptr && method == nullptr; }
  // By a simple, qualified or binary name.
  bool isNamed(std::string_view given) const;
};

// What to start from. Each kind is tried only if those before it give no job.
enum class EntryKind : uint8_t {
  // A `main` that could build a job.
  Main,
  // Another method that works on streams and that no such method calls, as in a pasted class. In a
  // project it must execute a job of its own.
  Method,
  // A Flink function or a Serializable inner class, pasted without a job. In a project, only if it
  // is named.
  Class,
};

struct Entries {
  std::vector<Entry> runnable;
  // Main methods that reach no code that works on a job.
  std::vector<Entry> unrelated;
};

// `main` is the entry that the request names, if any.
Entries findEntries(const Input& input, EntryKind kind, std::string_view main);

}  // namespace joblens::java
