#include "project/builds/gradle_files.h"

#include <algorithm>
#include <iterator>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

constexpr std::string_view kCatalogEnding = ".versions.toml";

}  // namespace

bool isScriptOfModule(std::string_view path) { return baseName(path).starts_with("build.gradle"); }

std::string_view owningFolder(std::string_view path) {
  const std::string rooted = concat({"/", path});
  for (const std::string_view shared : {"/buildSrc/", "/build-logic/", "/gradle/"}) {
    const size_t at = rooted.rfind(shared);
    if (at != kNowhere && !isScriptOfModule(path) && baseName(path) != "gradle.properties")
      return path.substr(0, at);
  }
  return folderOf(path);
}

bool isGradleFile(std::string_view path) {
  return baseName(path) == "gradle.properties" || path.ends_with(".gradle") ||
         path.ends_with(".gradle.kts") || path.ends_with(kCatalogEnding);
}

GradleFiles::GradleFiles(const Sources& sources) : sources_(sources) {
  for (size_t index = 0; index < sources.size(); ++index) {
    const FileId id(index);
    const SourceFile& file = sources[id];
    if (!isGradleFile(file.name())) continue;
    files_.emplace(owningFolder(file.name()), id);
    try {
      if (file.name().ends_with(kCatalogEnding)) {
        catalogs[id] = parseToml(file.text(), id);
      } else if (!file.name().ends_with(".properties")) {
        scripts[id] = readScript(file.text(), id);
      }
    } catch (const MalformedDocument& fault) {
      catalogs[id] = {};
      faults[id] = fault;
    }
  }
}

std::vector<FileId> GradleFiles::filesFor(std::string_view folder) const {
  std::vector<FileId> files;
  for (size_t end = 0;; end = folder.find('/', end) + 1) {
    const auto [first, last] = files_.equal_range(folder.substr(0, end));
    // A folder with settings starts a build of its own.
    if (std::any_of(first, last, [&](const auto& each) {
          return sources_[each.second].name().substr(end).starts_with("settings.gradle");
        }))
      files.clear();
    for (const int turn : {0, 1, 2}) {
      for (auto each = first; each != last; ++each) {
        const FileId file = each->second;
        const int own = !scripts.contains(file)                   ? 0
                        : isScriptOfModule(sources_[file].name()) ? 2
                                                                  : 1;
        if (own == turn) files.push_back(file);
      }
    }
    if (folder.find('/', end) == kNowhere) return files;
  }
}

std::vector<FileId> GradleFiles::filesInUse(std::string_view folder) const {
  std::vector<FileId> files = filesFor(folder);
  const auto nameOf = [&](FileId file) { return baseName(sources_[file].name()); };
  std::vector<FileId> used;
  std::ranges::copy_if(files, std::back_inserter(used), [&](FileId file) {
    return isScriptOfModule(nameOf(file)) || nameOf(file).starts_with("settings.gradle");
  });
  // A script that is given alone may have any name.
  if (used.empty()) return files;
  // By `apply from`, or as a convention plugin, whose ID is its name.
  const auto applies = [&](FileId user, std::string_view name) {
    const std::string_view id = name.substr(0, name.rfind(".gradle"));
    const auto namesIt = [&](const ScriptToken& token) {
      return token.kind == ScriptToken::Kind::String &&
             (token.text == id || baseName(token.text) == name);
    };
    return contains(sources_[user].text(), concat({"`", id, "`"})) ||
           std::ranges::any_of(scripts.at(user), [&](const ScriptStatement& statement) {
             return std::ranges::any_of(statement.tokens, namesIt);
           });
  };
  const auto isUnused = [&](FileId file) {
    return scripts.contains(file) && std::ranges::count(used, file) == 0;
  };
  for (size_t next = 0; next < used.size(); ++next) {
    for (const FileId file : files) {
      if (isUnused(file) && applies(used[next], nameOf(file))) used.push_back(file);
    }
  }
  std::erase_if(files, isUnused);
  return files;
}

// A project's folder is its path, below the root of the build or below any folder in it.
std::string GradleFiles::folderOfProject(std::string_view path, std::string_view from) const {
  const std::string_view root = owningFolder(sources_[filesFor(from).front()].name());
  std::string usual = concat({root, path.substr(1)});
  if (files_.contains(usual)) return usual;
  for (const auto& [folder, file] : files_) {
    if (folder.starts_with(root) && folder.ends_with(path)) return std::string(folder);
  }
  return usual;
}

}  // namespace joblens::formats
