// A POM as Maven sees it once its parents, its active profiles and its properties have had their
// say. Only the input's own POMs are known.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/documents/document.h"
#include "project/builds/build_module.h"
#include "project/builds/maven_options.h"

namespace joblens::formats {

struct Pom {
  FileId file;
  std::string folder;
  DocumentNode project;
  std::optional<MalformedDocument> fault;
};

// What a profile's activation can depend on, and the files do not show.
struct BuildMachine {
  std::string_view jdk;
  // Whether it has the operating system, the variables and the files that a profile asks for.
  bool matchesAll = false;
};

class Poms {
 public:
  explicit Poms(const Sources& sources);

  const Pom* inFolder(std::string_view folder) const;
  // Of several, the one nearest to `from`. Null where the input has none.
  const Pom* find(std::string_view group, std::string_view artifact, const Pom& from) const;
  const Pom* parentOf(const Pom& pom) const;
  const MavenOptions& optionsFor(const Pom& pom) const;

 private:
  std::map<std::string, Pom, std::less<>> byFolder_;
  std::multimap<std::string_view, const Pom*> byArtifact_;
  // By the folder that holds .mvn. The top one is always there.
  std::map<std::string, MavenOptions> options_{{"", {}}};
};

struct PomDependency {
  std::string group;
  std::string artifact;
  StatedVersion version;
  std::string scope;
  bool isOptional = false;
  // As "group:artifact".
  std::vector<std::string> exclusions;

  std::string key() const { return group + ":" + artifact; }
};

class EffectivePom {
 public:
  EffectivePom(const Poms& poms, const Pom& pom, BuildMachine machine);

  // With its ${properties} filled in, as far as they are known.
  StatedVersion interpolate(const DocumentNode& value) const;
  StatedVersion property(std::string_view name) const;
  // Without what dependency management adds.
  std::vector<PomDependency> dependencies() const;
  // Imports included, but not what they bring in.
  std::vector<PomDependency> managedDependencies() const;
  std::vector<ResourceRoot> resources() const;

  // The POM and its parents.
  const std::vector<const Pom*>& lineage() const { return lineage_; }
  // Another machine could activate other profiles.
  bool dependsOnMachine() const { return dependsOnMachine_; }

 private:
  void addLayers(const Pom& pom, BuildMachine machine);
  const DocumentNode* findProperty(std::string_view name) const;
  void expand(const DocumentNode& value, StatedVersion& into, int& steps) const;
  std::vector<PomDependency> collect(bool isManaged) const;
  std::string folderAt(const DocumentNode& path) const;

  const MavenOptions* options_;
  std::vector<const Pom*> lineage_;
  // Projects and active profiles. An earlier one overrides a later one.
  std::vector<const DocumentNode*> layers_;
  bool dependsOnMachine_ = false;
};

}  // namespace joblens::formats
