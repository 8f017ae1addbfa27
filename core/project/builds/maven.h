// Resolves a module's dependencies as Maven does, as far as the input's POMs reach: managed
// versions and BOMs, scopes, exclusions, and the nearest of two versions.
#pragma once

#include <map>
#include <utility>

#include "project/builds/pom.h"

namespace joblens::formats {

class MavenBuild {
 public:
  explicit MavenBuild(const Sources& sources) : sources_(sources), poms_(sources) {}

  bool hasModule(std::string_view folder) const { return poms_.inFolder(folder) != nullptr; }
  // The folder must have a module.
  BuildModule moduleIn(std::string_view folder);
  ModuleRelease releaseIn(std::string_view folder);

 private:
  struct Model {
    EffectivePom pom;
    std::map<std::string, PomDependency> managed;
    // With what management adds.
    std::vector<PomDependency> dependencies;
  };
  struct Resolution {
    std::vector<FlinkDependency> flink;
    std::vector<std::string> modules;
    bool dependsOnMachine = false;
  };

  const Model& modelOf(const Pom& pom, size_t machine, int depth = 0);
  Resolution resolve(const Pom& root, size_t machine);
  ModuleRelease releaseOn(const Pom& root, size_t machine, bool& dependsOnMachine);

  const Sources& sources_;
  Poms poms_;
  std::map<std::pair<FileId, size_t>, Model> models_;
};

}  // namespace joblens::formats
