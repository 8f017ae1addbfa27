// Reads the Flink release out of Maven and Gradle files. Nothing is run or fetched, so only a
// version that the input's own files spell out is found.
#pragma once

#include <span>
#include <vector>

#include "base/source.h"

namespace joblens::formats {

bool isBuildFile(std::string_view path);

struct BuildRelease {
  // The version's text. Nowhere if no build file has one.
  Location version;
  std::vector<FileId> dissenters;
};

// The Flink release that Maven or Gradle builds most of `jobFiles` against, and the other files.
BuildRelease findBuildRelease(const Sources& sources, std::span<const FileId> jobFiles);

}  // namespace joblens::formats
