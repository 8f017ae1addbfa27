// The input's Maven and Gradle builds. Nothing is run or fetched, so only what the input's own
// files spell out is known.
#pragma once

#include <span>
#include <vector>

#include "project/builds/build_module.h"

namespace joblens::formats {

bool isBuildFile(std::string_view path);

struct BuildRelease : ModuleRelease {
  // The job files whose modules are built against another release, in order.
  std::vector<FileId> dissenters;
};

struct Builds {
  // The Flink release that most of the job files are built against.
  BuildRelease release;
  std::vector<ProjectModule> modules;
};

Builds readBuilds(const Sources& sources, std::span<const FileId> jobFiles);

}  // namespace joblens::formats
