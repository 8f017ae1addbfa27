// The input's Gradle files, parsed, and which of them have a say in a module.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "base/documents/document.h"
#include "project/builds/gradle_script.h"

namespace joblens::formats {

bool isGradleFile(std::string_view path);
bool isScriptOfModule(std::string_view path);
// Catalogs and shared scripts belong to the folder above theirs.
std::string_view owningFolder(std::string_view path);

class GradleFiles {
 public:
  explicit GradleFiles(const Sources& sources);

  // The outermost first, and in each folder the properties and catalogs before the scripts.
  std::vector<FileId> filesFor(std::string_view folder) const;
  // Without the further scripts that nothing applies.
  std::vector<FileId> filesInUse(std::string_view folder) const;
  // For a project's path such as "/a/b/", as the module in `from` names it.
  std::string folderOfProject(std::string_view path, std::string_view from) const;

  // A file that is in neither of these two is a gradle.properties.
  std::map<FileId, std::deque<ScriptStatement>> scripts;
  std::map<FileId, DocumentNode> catalogs;
  std::map<FileId, MalformedDocument> faults;

 private:
  const Sources& sources_;
  std::multimap<std::string_view, FileId> files_;
};

}  // namespace joblens::formats
