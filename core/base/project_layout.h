// How the input's files fall into modules, and what each module has on its class path. It decides
// between namesakes, be they classes or resources.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace joblens {

// Whether the build fills in a resource's ${placeholders}.
enum class Filtering : uint8_t { Unknown, No, Yes };

// A folder whose files the build copies to the class path. Folders end in a slash, or are empty.
struct ResourceRoot {
  std::string folder;
  // Where they land.
  std::string target;
  // Ant's patterns. Without includes, every file is included.
  std::vector<std::string> includes;
  std::vector<std::string> excludes;
  Filtering filtering = Filtering::Unknown;

  // The path of the file that becomes this resource. Empty where none can.
  std::string pathOf(std::string_view resource) const;
};

struct ProjectModule {
  std::string folder;
  std::vector<ResourceRoot> resources;
  // Indexes of modules in the JVM's order, this one first.
  std::vector<size_t> classPath;
  // No build file says what it depends on.
  bool hasOpenClassPath = false;
};

struct ProjectLayout {
  // Sorted by folder.
  std::vector<ProjectModule> modules;
  // Files that are there, but that could not be read.
  std::set<std::string, std::less<>> unreadPaths;
  // Files that are not UTF-8, and whose text has one character for each byte.
  std::set<FileId> latin1Files;

  // The innermost module around a file, or null.
  const ProjectModule* moduleOf(std::string_view path) const;
  // Of several files that declare one class, code in `from` gets that with the least distance.
  size_t distance(std::string_view from, std::string_view path) const;
};

// The folder above "src/main/", for a path that follows that convention.
std::optional<std::string_view> conventionalModuleOf(std::string_view path);
bool isPackagedResource(std::string_view path);
// Takes "." and ".." out of a path.
std::string normalPath(std::string_view path);

}  // namespace joblens
