#include "project/builds/builds.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text.h"
#include "frontend/text/scanning.h"
#include "project/builds/gradle.h"
#include "project/builds/maven.h"

namespace joblens::formats {
namespace {

class BuildReader {
 public:
  explicit BuildReader(const Sources& sources)
      : sources_(sources), maven_(sources), gradle_(sources) {
    std::set<std::string_view> folders;
    for (size_t index = 0; index < sources.size(); ++index) {
      const std::string& path = sources[FileId(index)].name();
      if (const std::optional<std::string_view> folder = conventionalModuleOf(path))
        folders.insert(*folder);
      if (isOneOf(baseName(path), {"pom.xml", "build.gradle", "build.gradle.kts"}))
        folders.insert(folderOf(path));
    }
    for (const std::string_view folder : folders) layout_.modules.push_back({std::string(folder)});
  }

  std::vector<ProjectModule> modules() {
    std::vector<ProjectModule> all = layout_.modules;
    for (size_t index = 0; index < all.size(); ++index) {
      ProjectModule& module = all[index];
      const std::string& folder = module.folder;
      module.hasOpenClassPath = !maven_.hasModule(folder) && !gradle_.covers(folder);
      BuildModule built = maven_.hasModule(folder) ? maven_.moduleIn(folder)
                          : gradle_.covers(folder)
                              ? gradle_.moduleIn(folder)
                              : BuildModule{{{folder + "src/main/resources/"}}};
      module.resources = std::move(built.resources);
      module.classPath = {index};
      for (const std::string& dependency : built.dependencies) {
        const ProjectModule* found = layout_.moduleOf(dependency);
        if (found != nullptr && found->folder == dependency)
          module.classPath.push_back(static_cast<size_t>(found - layout_.modules.data()));
      }
    }
    return all;
  }

  BuildRelease release(std::span<const FileId> jobFiles) {
    struct Camp {
      ModuleRelease release;
      std::vector<FileId> files;
    };
    std::map<std::string, Camp> camps;
    for (const FileId file : jobFiles) {
      const ModuleRelease& own = releaseAround(sources_[file].name());
      if (own.version.text.empty() && !own.doubt) continue;
      // Those in doubt stand apart, so that their doubt does not spread to the others.
      const std::string key = concat({own.doubt ? "?" : "", minorReleaseOf(own.version.text)});
      camps.try_emplace(key, Camp{own}).first->second.files.push_back(file);
    }
    if (camps.empty()) return {anyRelease()};
    const auto largest = std::ranges::max_element(camps, {}, [](const auto& camp) {
      return std::pair(!camp.second.release.version.text.empty(), camp.second.files.size());
    });
    BuildRelease result{largest->second.release};
    camps.erase(largest);
    for (const auto& [minor, camp] : camps)
      result.dissenters.insert(result.dissenters.end(), camp.files.begin(), camp.files.end());
    std::ranges::sort(result.dissenters);
    if (!camps.empty()) result.otherVersions = versionsOtherThan(result);
    return result;
  }

 private:
  std::map<FileId, std::string> versionsOtherThan(const ModuleRelease& usual) {
    std::map<FileId, std::string> versions;
    for (size_t index = 0; index < sources_.size(); ++index) {
      const std::string& path = sources_[FileId(index)].name();
      if (!path.ends_with(".java")) continue;
      const ModuleRelease& own = releaseAround(path);
      if (own.doubt || own.version.text.empty()) continue;
      if (usual.doubt || minorReleaseOf(own.version.text) != minorReleaseOf(usual.version.text))
        versions.emplace(FileId(index), own.version.text);
    }
    return versions;
  }

  // By the nearest build at or above the file.
  const ModuleRelease& releaseAround(std::string_view path) {
    const ProjectModule* module = layout_.moduleOf(path);
    while (module != nullptr && !maven_.hasModule(module->folder) &&
           !gradle_.covers(module->folder)) {
      const std::string_view folder = module->folder;
      module = folder.empty() ? nullptr : layout_.moduleOf(folder.substr(0, folder.size() - 1));
    }
    return releaseIn(module != nullptr ? std::string_view(module->folder) : folderOf(path));
  }

  const ModuleRelease& releaseIn(std::string_view folder) {
    const auto [known, isNew] = releases_.try_emplace(std::string(folder));
    ModuleRelease& release = known->second;
    if (isNew && maven_.hasModule(folder)) release = maven_.releaseIn(folder);
    if (!isNew || !gradle_.covers(folder)) return release;
    ModuleRelease other = gradle_.releaseIn(folder);
    if (release.version.text.empty()) return release = std::move(other);
    const std::string& version = other.version.text;
    if (!version.empty() && minorReleaseOf(version) != minorReleaseOf(release.version.text)) {
      release.doubt = {
          Message("build.two-builds", {{"maven", release.version.text}, {"gradle", version}}),
          other.version.location};
    }
    return release;
  }

  // For a build file that was given beside the code, and not above it.
  ModuleRelease anyRelease() {
    for (const ProjectModule& module : layout_.modules) {
      if (!releaseIn(module.folder).version.text.empty()) return releaseIn(module.folder);
    }
    return {};
  }

  const Sources& sources_;
  MavenBuild maven_;
  GradleBuild gradle_;
  // Its modules have only their folders.
  ProjectLayout layout_;
  std::map<std::string, ModuleRelease> releases_;
};

}  // namespace

bool isBuildFile(std::string_view path) {
  return baseName(path) == "pom.xml" || isMavenOptionsFile(path) || isGradleFile(path);
}

Builds readBuilds(const Sources& sources, std::span<const FileId> jobFiles) {
  BuildReader reader(sources);
  return {reader.release(jobFiles), reader.modules()};
}

}  // namespace joblens::formats
