// The input's Maven and Gradle builds. Nothing is run or fetched, so only what the input's own
// files spell out is known.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "project/builds/build_module.h"

namespace joblens::formats {

bool isBuildFile(std::string_view path);

struct BuildRelease : ModuleRelease {
  // The job files whose modules are built against another release, in order.
  std::vector<FileId> dissenters;
  // If there are any: each Java file whose build settles on another release, with that one's
  // version.
  std::map<FileId, std::string> otherVersions;
};

struct Builds {
  // The Flink release that most of the job files are built against.
  BuildRelease release;
  std::vector<ProjectModule> modules;
};

Builds readBuilds(const Sources& sources, std::span<const FileId> jobFiles);

}  // namespace joblens::formats
