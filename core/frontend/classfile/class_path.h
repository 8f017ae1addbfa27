#pragma once

// The input's JARs and loose class files, in their order. A class or a resource is unpacked when it
// is first asked for, and then kept for every run of the analysis.

#include <map>
#include <memory>
#include <set>
#include <span>

#include "base/diagnostics.h"
#include "frontend/classfile/archive.h"
#include "frontend/classfile/class_file.h"

namespace joblens::classfile {

bool isCompiledCode(const BinaryFile& file);

// A class file, and where it came from.
struct Found {
  std::unique_ptr<const ClassFile> file;
  std::string container;
};

// Everything here may throw BadInput or LimitExceeded.
class ClassPath {
 public:
  // Resources, and the source files that classes name, are added to `sources`.
  ClassPath(std::span<const BinaryFile> files, Sources& sources);

  bool isEmpty() const { return jars_.empty() && looseClasses_.empty(); }
  // A multi-release JAR has other classes for other releases of Java.
  void useJava(int release);
  // Null where there is no class of this binary name.
  const Found* find(std::string_view name);
  // Whether there is such a class and it passes. It does not count as read.
  bool peek(std::string_view name, bool (*test)(const ClassFile&));
  // Empty where there is no such resource. It is not added to the sources.
  std::string textOf(std::string path);
  // No ID where there is no such resource.
  FileId resource(std::string_view path);
  // The input's file of which `path` is the end, else a new one without text.
  FileId sourceFile(const std::string& path);

  // The class that the first JAR's manifest names, or nothing.
  std::string mainClass() const;
  // The classes of the first JAR, and the loose ones.
  std::vector<std::string> ownClasses() const;
  // The paths in the first JAR that start and end so.
  std::vector<std::string> ownPaths(std::string_view prefix, std::string_view suffix) const;
  // Those that have been asked for, with what holds each.
  const std::map<std::string, Found, std::less<>>& classesRead() const { return classes_; }

 private:
  struct Jar {
    std::unique_ptr<Archive> archive;
    std::string manifest;
    // The releases of Java that it has a folder for, newest first.
    std::set<int, std::greater<>> versions;
  };

  void addJar(BinaryFile file);
  void addNestedJars(const Archive& outer);
  // Null where no JAR has it. Otherwise `path` is set to the entry's.
  const Archive* locate(std::string& path) const;
  Found readClass(std::string_view name);
  std::string unpack(const Archive& archive, std::string_view path, const Limit& limit);

  Sources& sources_;
  size_t givenSources_;
  int java_ = 0;
  std::vector<Jar> jars_;
  std::vector<std::string> looseClasses_;
  std::map<std::string, Found, std::less<>> classes_;
  std::map<std::string, FileId, std::less<>> files_;
  size_t unpackedBytes_ = 0;
};

BadInput malformedClass(std::string_view name, std::string_view container);

}  // namespace joblens::classfile
