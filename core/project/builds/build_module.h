// What a build file says about its module, whether Maven or Gradle reads it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/documents/document.h"
#include "base/project_layout.h"

namespace joblens::formats {

// A version, and where its text begins in the input.
struct StatedVersion {
  std::string text;
  Location location;
};

struct ModuleRelease {
  // Empty where nothing hints at one.
  StatedVersion version;
  // Why the files do not settle it.
  std::optional<Note> doubt;
};

struct BuildModule {
  std::vector<ResourceRoot> resources;
  // The folders of the input's modules on its class path, in order.
  std::vector<std::string> dependencies;
};

// A dependency of the group org.apache.flink. Its version is empty where it could not be resolved.
struct FlinkDependency {
  std::string artifact;
  StatedVersion version;
};

inline constexpr std::string_view kFlinkGroup = "org.apache.flink";

// Connectors and flink-shaded have version numbers of their own.
bool hasFlinksVersion(std::string_view artifact);
// "1.20" of "1.20.1". Empty for a range, a placeholder, and all else that is no plain version.
std::string_view minorReleaseOf(std::string_view version);
// The release that these dependencies of one class path amount to. `variable` is the value of one
// that is named after Flink, if there is any.
ModuleRelease releaseOf(const std::vector<FlinkDependency>& dependencies,
                        const StatedVersion& variable, const Sources& sources, FileId buildFile);
Note malformedBuildFile(const SourceFile& file, const MalformedDocument& fault);

}  // namespace joblens::formats
