#include "project/builds/maven.h"

#include <algorithm>
#include <deque>
#include <iterator>
#include <set>

#include "base/text.h"

namespace joblens::formats {
namespace {

// The first is the one that is assumed.
constexpr BuildMachine kMachines[] = {{"17.0"}, {"1.8.0"}, {"11.0"}, {"21.0"}, {"17.0", true}};
constexpr int kMostNestedImports = 16;

bool isExcluded(const PomDependency& dependency, const std::vector<std::string>& exclusions) {
  return std::ranges::any_of(exclusions, [&](const std::string& pattern) {
    return isOneOf(pattern,
                   {dependency.key(), dependency.group + ":*", "*:" + dependency.artifact, "*:*"});
  });
}

}  // namespace

const MavenBuild::Model& MavenBuild::modelOf(const Pom& pom, size_t machine, int depth) {
  const auto known = models_.find({pom.file, machine});
  if (known != models_.end()) return known->second;
  Model& model = models_
                     .emplace(std::pair(pom.file, machine),
                              Model{EffectivePom(poms_, pom, kMachines[machine])})
                     .first->second;
  std::vector<PomDependency> entries = model.pom.managedDependencies();
  // An entry of its own beats any import, and an earlier import a later one.
  std::stable_partition(entries.begin(), entries.end(),
                        [](const auto& each) { return each.scope != "import"; });
  for (const PomDependency& entry : entries) {
    model.managed.try_emplace(entry.key(), entry);
    const Pom* bom =
        entry.scope == "import" ? poms_.find(entry.group, entry.artifact, pom) : nullptr;
    if (bom == nullptr || depth == kMostNestedImports) continue;
    const auto& imported = modelOf(*bom, machine, depth + 1).managed;
    model.managed.insert(imported.begin(), imported.end());
  }
  model.dependencies = model.pom.dependencies();
  for (PomDependency& dependency : model.dependencies) {
    const auto managed = model.managed.find(dependency.key());
    if (managed == model.managed.end()) continue;
    if (dependency.version.text.empty()) dependency.version = managed->second.version;
    if (dependency.scope.empty()) dependency.scope = managed->second.scope;
    if (dependency.exclusions.empty()) dependency.exclusions = managed->second.exclusions;
  }
  return model;
}

// Breadth first, since the nearest version wins. The class path is that tree, depth first.
MavenBuild::Resolution MavenBuild::resolve(const Pom& root, size_t machine) {
  struct Visit {
    const Pom* pom;
    std::vector<std::string> exclusions;
    std::vector<size_t> position;
  };
  Resolution resolution;
  const Model& top = modelOf(root, machine);
  std::vector<FlinkDependency> providedToLibraries;
  std::set<std::string> seen;
  std::deque<Visit> visits{{&root}};
  for (size_t next = 0; next < visits.size(); ++next) {
    const Visit& visit = visits[next];
    const Model& model = modelOf(*visit.pom, machine);
    resolution.dependsOnMachine |= model.pom.dependsOnMachine();
    for (PomDependency dependency : model.dependencies) {
      if (dependency.scope == "test" || isExcluded(dependency, visit.exclusions)) continue;
      const auto managed = top.managed.find(dependency.key());
      if (next > 0 && managed != top.managed.end()) dependency.version = managed->second.version;
      const bool isPassedOn =
          next == 0 || (!dependency.isOptional && dependency.scope != "provided");
      if (isPassedOn && !seen.insert(dependency.key()).second) continue;
      if (dependency.group == kFlinkGroup) {
        (isPassedOn ? resolution.flink : providedToLibraries)
            .push_back({dependency.artifact, dependency.version});
      }
      const Pom* module = poms_.find(dependency.group, dependency.artifact, *visit.pom);
      if (module == nullptr || module == &root || !isPassedOn) continue;
      Visit& child = visits.emplace_back(Visit{module, visit.exclusions, visit.position});
      std::ranges::copy(dependency.exclusions, std::back_inserter(child.exclusions));
      child.position.push_back(visits.size());
    }
  }
  if (resolution.flink.empty()) resolution.flink = std::move(providedToLibraries);
  // Flink's other jars bring this one along, in the version that is managed.
  const std::string streaming = concat({kFlinkGroup, ":flink-streaming-java"});
  if (const auto managed = top.managed.find(streaming);
      managed != top.managed.end() && !seen.contains(streaming))
    resolution.flink.push_back({managed->second.artifact, managed->second.version});
  std::map<std::vector<size_t>, std::string_view> inOrder;
  for (const Visit& visit : visits) inOrder[visit.position] = visit.pom->folder;
  inOrder.erase(inOrder.begin());
  for (const auto& [position, folder] : inOrder) resolution.modules.emplace_back(folder);
  return resolution;
}

BuildModule MavenBuild::moduleIn(std::string_view folder) {
  const Pom& pom = *poms_.inFolder(folder);
  return {modelOf(pom, 0).pom.resources(), resolve(pom, 0).modules};
}

ModuleRelease MavenBuild::releaseOn(const Pom& root, size_t machine, bool& dependsOnMachine) {
  const Resolution resolution = resolve(root, machine);
  dependsOnMachine = resolution.dependsOnMachine;
  const EffectivePom& pom = modelOf(root, machine).pom;
  ModuleRelease release =
      releaseOf(resolution.flink, pom.property("flink.version"), sources_, root.file);
  for (const Pom* each : pom.lineage()) {
    if (each->fault) release.doubt = malformedBuildFile(sources_[each->file], *each->fault);
  }
  return release;
}

ModuleRelease MavenBuild::releaseIn(std::string_view folder) {
  const Pom& pom = *poms_.inFolder(folder);
  bool varies = false;
  ModuleRelease release = releaseOn(pom, 0, varies);
  for (size_t machine = 1; varies && !release.doubt && machine < std::size(kMachines); ++machine) {
    const StatedVersion other = releaseOn(pom, machine, varies).version;
    if (other.text.empty() || minorReleaseOf(other.text) == minorReleaseOf(release.version.text))
      continue;
    release.doubt = {
        Message("build.by-machine", {{"file", sources_[pom.file].name()}, {"other", other.text}}),
        other.location};
  }
  return release;
}

}  // namespace joblens::formats
