// The values that a Gradle module's scripts can name: its properties, the variables that are
// assigned plain strings, and the entries of version catalogs.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/documents/document.h"
#include "project/builds/build_module.h"
#include "project/builds/gradle_script.h"

namespace joblens::formats {

class GradleValues {
 public:
  // Later additions override earlier ones.
  void addProperties(const SourceFile& file, FileId id);
  void addAssignments(const ScriptStatement& statement);
  // `name` is how scripts call it, such as "libs".
  void addCatalog(std::string name, const DocumentNode& catalog);

  // The expression that the tokens start with, which it takes off them. "$" stands for each part
  // that is not known.
  StatedVersion evaluate(std::span<const ScriptToken>& tokens) const;
  // "group:artifact:version" for each library that an accessor such as libs.flink.core stands for.
  std::vector<StatedVersion> librariesAt(std::string_view accessor) const;
  // The value of a variable such as flinkVersion.
  StatedVersion flinkVariable() const;

 private:
  StatedVersion lookUp(std::string_view name) const;
  StatedVersion interpolate(const ScriptToken& string) const;
  StatedVersion evaluateTerm(std::span<const ScriptToken>& tokens) const;
  void assign(std::string_view name, std::span<const ScriptToken> value, bool isConditional);

  std::map<std::string, StatedVersion, std::less<>> variables_;
  std::map<std::string, std::vector<StatedVersion>, std::less<>> libraries_;
};

}  // namespace joblens::formats
