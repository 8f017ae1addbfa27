#include "project/builds/build_module.h"

#include <algorithm>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

// A connector is numbered "3.2.0-1.19", or, if it is older, as Flink itself.
std::string releaseOfConnector(const FlinkDependency& connector) {
  const std::string_view version = connector.version.text;
  if (!startsWithAny(connector.artifact, {"flink-connector-", "flink-sql-connector-"}) ||
      connector.artifact.ends_with("-cdc"))
    return {};
  const size_t dash = version.find('-');
  const std::string_view suffix = dash == kNowhere ? "" : minorReleaseOf(version.substr(dash + 1));
  if (!suffix.empty()) return std::string(suffix);
  const bool isFlinksOwn = version.starts_with("1.") && minorReleaseOf(version).size() == 4;
  return isFlinksOwn ? std::string(version) : "";
}

// The jar that builds the graph comes first.
int weightOf(const FlinkDependency& dependency) {
  if (dependency.artifact.starts_with("flink-streaming-java")) return 2;
  return startsWithAny(dependency.artifact, {"flink-streaming-", "flink-clients"}) ? 1 : 0;
}

}  // namespace

bool hasFlinksVersion(std::string_view artifact) {
  return startsWithAny(artifact, {"flink-streaming-", "flink-clients", "flink-java", "flink-core",
                                  "flink-runtime", "flink-table-api", "flink-table-planner",
                                  "flink-table-runtime", "flink-table-common", "flink-cep",
                                  "flink-scala", "flink-dist", "flink-statebackend-"});
}

std::string_view minorReleaseOf(std::string_view version) {
  if (version.size() < 3 || !isDigit(version[0]) || version[1] != '.' || !isDigit(version[2]) ||
      contains(version, "$"))
    return {};
  return version.substr(0, version.find_first_not_of("0123456789", 2));
}

ModuleRelease releaseOf(const std::vector<FlinkDependency>& dependencies,
                        const StatedVersion& variable, const Sources& sources, FileId buildFile) {
  std::vector<const FlinkDependency*> core;
  const FlinkDependency* unresolved = nullptr;
  StatedVersion hint;
  for (const FlinkDependency& dependency : dependencies) {
    if (!hasFlinksVersion(dependency.artifact)) {
      if (hint.text.empty()) hint = {releaseOfConnector(dependency), dependency.version.location};
    } else if (!minorReleaseOf(dependency.version.text).empty()) {
      core.push_back(&dependency);
    } else if (unresolved == nullptr) {
      unresolved = &dependency;
    }
  }
  const std::string& file = sources[buildFile].name();
  ModuleRelease release{minorReleaseOf(variable.text).empty() ? hint : variable};
  if (!core.empty()) {
    const FlinkDependency& main = **std::ranges::max_element(
        core, {}, [](const FlinkDependency* each) { return weightOf(*each); });
    release.version = main.version;
    for (const FlinkDependency* other : core) {
      if (minorReleaseOf(other->version.text) == minorReleaseOf(main.version.text)) continue;
      release.doubt = {
          Message("build.two-releases",
                  {{"file", file}, {"first", main.version.text}, {"second", other->version.text}}),
          other->version.location};
    }
  }
  if (unresolved != nullptr) {
    release.doubt = {
        Message("build.unresolved", {{"file", file}, {"artifact", unresolved->artifact}}),
        unresolved->version.location};
  } else if (core.empty() && !hint.text.empty() &&
             minorReleaseOf(hint.text) != minorReleaseOf(release.version.text)) {
    release.doubt = {
        Message("build.unresolved", {{"file", file}, {"artifact", "flink-streaming-java"}}),
        hint.location};
  } else if (release.version.text.empty()) {
    release.doubt = {Message("build.no-flink", {{"file", file}})};
  }
  return release;
}

Note malformedBuildFile(const SourceFile& file, const MalformedDocument& fault) {
  return {Message("build.malformed", {{"file", file.name()}, {"detail", fault.detail}}),
          fault.location};
}

}  // namespace joblens::formats
