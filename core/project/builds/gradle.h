// Works out a Gradle module's dependencies from what its scripts spell out. What a script computes
// stays unresolved.
#pragma once

#include <map>
#include <string>

#include "project/builds/gradle_files.h"
#include "project/builds/gradle_values.h"

namespace joblens::formats {

class GradleBuild {
 public:
  explicit GradleBuild(const Sources& sources) : sources_(sources), files_(sources) {}

  // Whether any of Gradle's files is in the folder or above it.
  bool covers(std::string_view folder) const { return !files_.filesFor(folder).empty(); }
  // The folder must be covered.
  BuildModule moduleIn(std::string_view folder);
  ModuleRelease releaseIn(std::string_view folder);

 private:
  // What the scripts say of one module alone.
  struct Declared {
    std::vector<FlinkDependency> flink;
    // Those of them that a module which depends on this one gets too.
    std::vector<FlinkDependency> passedOn;
    // Where its dependency on Flink stands in a branch, or in a configuration of the script's own.
    Location condition;
    // Where a rule may replace its version.
    Location rule;
    // A version that overrides conflict resolution.
    StatedVersion forced;
    StatedVersion variable;
    // The last release that a statement about Flink spells out, understood or not.
    StatedVersion mention;
    std::vector<std::string> projects;
    // By project: Flink's artifacts that are excluded from it, or "" for all of them.
    std::multimap<std::string, std::string> exclusions;
    std::vector<ResourceRoot> resources;
  };

  const Declared& declaredIn(std::string_view folder);
  void readStatement(const ScriptStatement& statement, const GradleValues& values,
                     std::string_view folder, Declared& declared) const;
  void readExclusion(const ScriptStatement& statement, std::string_view folder,
                     Declared& declared) const;
  std::vector<FlinkDependency> flinkOnClassPath(std::string_view folder);

  const Sources& sources_;
  GradleFiles files_;
  std::map<std::string, Declared, std::less<>> declared_;
};

}  // namespace joblens::formats
