#pragma once

#include <span>

#include "base/source.h"

namespace joblens::formats {

bool isBuildFile(std::string_view path);

// The text of the Flink version in the Maven or Gradle build that governs most of `jobFiles`.
// Nowhere if no build file has one.
Span findFlinkVersion(const Sources& sources, std::span<const FileId> jobFiles);

}  // namespace joblens::formats
