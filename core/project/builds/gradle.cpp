#include "project/builds/gradle.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

constexpr std::string_view kCatalogEnding = ".versions.toml";

bool isScriptOfModule(std::string_view path) { return baseName(path).starts_with("build.gradle"); }

// Catalogs and shared scripts belong to the folder above theirs.
std::string_view owningFolder(std::string_view path) {
  const std::string rooted = concat({"/", path});
  for (const std::string_view shared : {"/buildSrc/", "/build-logic/", "/gradle/"}) {
    const size_t at = rooted.rfind(shared);
    if (at != kNowhere && !isScriptOfModule(path) && baseName(path) != "gradle.properties")
      return path.substr(0, at);
  }
  return folderOf(path);
}

// The argument of project(':a:b'), as a path.
std::optional<std::string> projectPathIn(std::span<const ScriptToken> tokens) {
  const auto call =
      std::ranges::find_if(tokens, [](const auto& each) { return each.is("project"); });
  const auto name = std::find_if(
      call, tokens.end(), [](const auto& each) { return each.kind == ScriptToken::Kind::String; });
  if (name == tokens.end() || !call[1].is("(")) return std::nullopt;
  std::string path = concat({name->text.starts_with(':') ? "" : ":", name->text, ":"});
  std::ranges::replace(path, ':', '/');
  return path;
}

// Whether a statement in the script of `scriptFolder` configures the module in `folder`.
bool appliesTo(const ScriptStatement& statement, bool isShared, std::string_view scriptFolder,
               std::string_view folder) {
  for (const ScriptStatement* block = statement.outer; block != nullptr; block = block->outer) {
    if (block->has({"buildscript", "pluginManagement"})) return false;
    if (!block->tokens.empty() && block->tokens[0].is("project"))
      return concat({"/", folder}).ends_with(projectPathIn(block->tokens).value_or(""));
    if (block->has({"allprojects", "configure"})) return true;
    if (block->has({"subprojects"})) return scriptFolder != folder;
  }
  return isShared || scriptFolder == folder;
}

// Each "group:artifact:version" that a statement names, in any of Gradle's notations.
std::vector<StatedVersion> coordinatesIn(const ScriptStatement& statement,
                                         const GradleValues& values) {
  std::vector<StatedVersion> found;
  std::vector<StatedVersion> parts;
  for (std::span<const ScriptToken> rest = statement.tokens; !rest.empty();) {
    const bool isLabel = rest.size() > 1 && (rest[1].is(":") || rest[1].is("="));
    if (rest[0].kind == ScriptToken::Kind::Mark || isLabel) {
      rest = rest.subspan(1);
      continue;
    }
    std::ranges::copy(values.librariesAt(rest[0].text), std::back_inserter(found));
    StatedVersion value = values.evaluate(rest);
    if (contains(value.text, ":")) {
      found.push_back(std::move(value));
    } else if (!parts.empty() || value.text == kFlinkGroup) {
      parts.push_back(std::move(value));
    }
  }
  if (parts.size() < 2) return found;
  parts.resize(3, {"", parts[1].location});
  found.push_back(
      {concat({parts[0].text, ":", parts[1].text, ":", parts[2].text}), parts[2].location});
  return found;
}

std::pair<char, int64_t> orderOf(const StatedVersion& version) {
  const std::string_view minor = minorReleaseOf(version.text);
  return minor.empty() ? std::pair<char, int64_t>()
                       : std::pair(minor[0], parseInteger(minor.substr(2)).value_or(0));
}

}  // namespace

bool isGradleFile(std::string_view path) {
  return baseName(path) == "gradle.properties" || path.ends_with(".gradle") ||
         path.ends_with(".gradle.kts") || path.ends_with(kCatalogEnding);
}

GradleBuild::GradleBuild(const Sources& sources) : sources_(sources) {
  for (size_t index = 0; index < sources.size(); ++index) {
    const FileId id(index);
    const SourceFile& file = sources[id];
    if (!isGradleFile(file.name())) continue;
    files_.emplace(owningFolder(file.name()), id);
    try {
      if (file.name().ends_with(kCatalogEnding)) {
        catalogs_[id] = parseToml(file.text(), id);
      } else if (!file.name().ends_with(".properties")) {
        scripts_[id] = readScript(file.text(), id);
      }
    } catch (const MalformedDocument& fault) {
      catalogs_[id] = {};
      faults_[id] = fault;
    }
  }
}

std::vector<FileId> GradleBuild::filesFor(std::string_view folder) const {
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
        const int own = !scripts_.contains(file)                  ? 0
                        : isScriptOfModule(sources_[file].name()) ? 2
                                                                  : 1;
        if (own == turn) files.push_back(file);
      }
    }
    if (folder.find('/', end) == kNowhere) return files;
  }
}

// A project's folder is its path, below the root of the build or below any folder in it.
std::string GradleBuild::folderOfProject(std::string_view path, std::string_view from) const {
  const std::string_view root = owningFolder(sources_[filesFor(from).front()].name());
  const std::string usual = concat({root, path.substr(1)});
  if (files_.contains(usual)) return usual;
  for (const auto& [folder, file] : files_) {
    if (folder.starts_with(root) && folder.ends_with(path)) return std::string(folder);
  }
  return usual;
}

void GradleBuild::readStatement(const ScriptStatement& statement, const GradleValues& values,
                                std::string_view folder, Declared& declared) const {
  const std::string_view first = statement.tokens[0].text;
  const bool isOfResources = statement.isWithin({"resources"}) || contains(first, "resources.");
  if (isOfResources && statement.has({"srcDir", "srcDirs"}) && !statement.isWithin({"test"}) &&
      !contains(first, "test.")) {
    if (statement.has({"="}) && !statement.has({"+"})) declared.resources.clear();
    for (const ScriptToken& token : statement.tokens) {
      if (token.kind == ScriptToken::Kind::String)
        declared.resources.push_back({normalPath(concat({folder, token.text, "/"}))});
    }
  }
  if (!statement.isWithin(
          {"dependencies", "dependencyManagement", "resolutionStrategy", "force"}) ||
      contains(toLower(first), "test") || statement.has({"exclude", "because"}))
    return;
  if (const std::optional<std::string> project = projectPathIn(statement.tokens))
    declared.projects.push_back(folderOfProject(*project, folder));
  for (const StatedVersion& coordinates : coordinatesIn(statement, values)) {
    std::vector<std::string_view> parts = split(coordinates.text, ':');
    if (parts[0] != kFlinkGroup) continue;
    parts.resize(3);
    const FlinkDependency& added = declared.flink.emplace_back(FlinkDependency{
        std::string(parts[1]),
        {std::string(parts[2].substr(0, parts[2].find("!!"))), coordinates.location}});
    if (!hasFlinksVersion(added.artifact)) continue;
    if (statement.isWithin({"if", "else", "when", "switch"}))
      declared.condition = coordinates.location;
    if (statement.has({"force"}) || contains(parts[2], "!!")) declared.forced = added.version;
  }
  // As in `version { strictly '1.18.1' }`, or a rule for the whole group.
  const auto concernsFlink = [](const ScriptToken& token) { return contains(token.text, "flink"); };
  for (const ScriptStatement* block = &statement;
       block != nullptr && statement.has({"strictly", "useVersion"}); block = block->outer) {
    if (std::ranges::any_of(block->tokens, concernsFlink))
      declared.rule = statement.tokens[0].location;
  }
}

const GradleBuild::Declared& GradleBuild::declaredIn(std::string_view folder) {
  const auto [known, isNew] = declared_.try_emplace(std::string(folder));
  Declared& declared = known->second;
  if (!isNew) return declared;
  declared.resources = {{concat({folder, "src/main/resources/"})}};
  const std::vector<FileId> files = filesFor(folder);
  GradleValues values;
  for (const FileId file : files) {
    const std::string_view name = baseName(sources_[file].name());
    if (catalogs_.contains(file)) {
      values.addCatalog(std::string(name.substr(0, name.find('.'))), catalogs_[file]);
    } else if (!scripts_.contains(file)) {
      values.addProperties(sources_[file], file);
    } else {
      for (const ScriptStatement& statement : scripts_[file]) values.addAssignments(statement);
    }
  }
  declared.variable = values.flinkVariable();
  declared.variableDefault = values.flinkDefault();
  for (const FileId file : files) {
    if (!scripts_.contains(file)) continue;
    const std::string& name = sources_[file].name();
    for (const ScriptStatement& statement : scripts_[file]) {
      if (!statement.tokens.empty() &&
          appliesTo(statement, !isScriptOfModule(name), owningFolder(name), folder))
        readStatement(statement, values, folder, declared);
    }
  }
  return declared;
}

// Gradle orders a class path breadth first.
BuildModule GradleBuild::moduleIn(std::string_view folder) {
  std::vector<std::string> folders{std::string(folder)};
  for (size_t next = 0; next < folders.size(); ++next) {
    for (const std::string& project : declaredIn(folders[next]).projects) {
      if (std::ranges::find(folders, project) == folders.end()) folders.push_back(project);
    }
  }
  folders.erase(folders.begin());
  return {declaredIn(folder).resources, std::move(folders)};
}

// Of several versions Gradle takes the highest, and Flink's jars depend on each other.
ModuleRelease GradleBuild::releaseIn(std::string_view folder) {
  const Declared& own = declaredIn(folder);
  std::vector<FlinkDependency> flink = own.flink;
  for (const std::string& project : moduleIn(folder).dependencies)
    std::ranges::copy(declaredIn(project).flink, std::back_inserter(flink));
  StatedVersion winner = own.forced;
  for (const FlinkDependency& each : flink) {
    if (own.forced.text.empty() && hasFlinksVersion(each.artifact) &&
        orderOf(each.version) > orderOf(winner))
      winner = each.version;
  }
  bool hasRivals = false;
  for (FlinkDependency& each : flink) {
    // One without a version has it from a constraint, or from the others.
    const bool follows = each.version.text.empty() || !minorReleaseOf(each.version.text).empty();
    if (!hasFlinksVersion(each.artifact) || !follows || winner.text.empty()) continue;
    hasRivals |= orderOf(each.version) != orderOf(winner);
    each.version = winner;
  }
  const std::vector<FileId> files = filesFor(folder);
  ModuleRelease release = releaseOf(flink, own.variable, sources_, files.back());
  Location computed = hasRivals && own.condition ? own.condition : own.rule;
  if (release.version.text.empty() && !own.variableDefault.text.empty()) {
    release.version = own.variableDefault;
    computed = release.version.location;
  }
  if (computed) {
    release.doubt = {Message("build.by-script", {{"file", sources_[computed.file].name()}}),
                     computed};
  }
  for (const FileId file : files) {
    if (faults_.contains(file)) release.doubt = malformedBuildFile(sources_[file], faults_[file]);
  }
  return release;
}

}  // namespace joblens::formats
