#include "project/builds/gradle.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "base/release.h"
#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

// "/my-lib/core/" of the accessor projects.myLib.core.
std::string pathOfAccessor(std::string_view accessor) {
  std::string path;
  for (const char letter : accessor.substr(accessor.find('.'))) {
    if (letter >= 'A' && letter <= 'Z') path += '-';
    path += letter == '.' ? '/' : letter;
  }
  return toLower(path) + "/";
}

// The argument of project(':a:b'), as a path.
std::optional<std::string> projectPathIn(std::span<const ScriptToken> tokens) {
  for (const ScriptToken& token : tokens) {
    if (token.kind == ScriptToken::Kind::Word && token.text.starts_with("projects."))
      return pathOfAccessor(token.text);
  }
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

// As in e2eImplementation.
bool isOfOtherSourceSet(std::string_view configuration) {
  return contains(toLower(configuration), "test") ||
         containsAny(configuration, {"Implementation", "CompileOnly", "RuntimeOnly"});
}

bool isUsualConfiguration(std::string_view name) {
  return startsWithAny(name, {"implementation", "api", "compile", "runtime", "provided", "shadow"});
}

// The last string that reads like a release, in a statement that is about Flink.
StatedVersion releaseMentionedIn(const ScriptStatement& statement) {
  const auto namesFlink = [](const ScriptToken& token) {
    return contains(toLower(token.text), "flink");
  };
  StatedVersion found;
  for (const ScriptToken& token : statement.tokens) {
    // One that is too old to be modelled still tells which end of the range is nearest.
    const bool isOld = token.text.starts_with("1.") && minorReleaseOf(token.text).size() == 4;
    if (token.kind == ScriptToken::Kind::String && (isOld || findRelease(token.text) != nullptr))
      found = {std::string(token.text), token.location};
  }
  for (const ScriptStatement* block = &statement; block != nullptr && !found.text.empty();
       block = block->outer) {
    if (std::ranges::any_of(block->tokens, namesFlink)) return found;
  }
  return {};
}

std::pair<char, int64_t> orderOf(const StatedVersion& version) {
  const std::string_view minor = minorReleaseOf(version.text);
  return minor.empty() ? std::pair<char, int64_t>()
                       : std::pair(minor[0], parseInteger(minor.substr(2)).value_or(0));
}

}  // namespace

// As in `api(project(':lib')) { exclude group: 'org.apache.flink' }`.
void GradleBuild::readExclusion(const ScriptStatement& statement, std::string_view folder,
                                Declared& declared) const {
  const std::optional<std::string> project = projectPathIn(statement.outer->tokens);
  std::string_view artifact;
  bool isOfFlink = false;
  for (const ScriptToken& token : statement.tokens) {
    if (token.kind != ScriptToken::Kind::String) continue;
    isOfFlink |= token.text == kFlinkGroup || token.text.starts_with("flink-");
    if (token.text != kFlinkGroup) artifact = token.text;
  }
  if (project && isOfFlink)
    declared.exclusions.emplace(files_.folderOfProject(*project, folder), artifact);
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
      isOfOtherSourceSet(first))
    return;
  if (first == "exclude" && statement.outer != nullptr) readExclusion(statement, folder, declared);
  if (statement.has({"exclude", "because"})) return;
  if (const std::optional<std::string> project = projectPathIn(statement.tokens))
    declared.projects.push_back(files_.folderOfProject(*project, folder));
  for (const StatedVersion& coordinates : coordinatesIn(statement, values)) {
    std::vector<std::string_view> parts = split(coordinates.text, ':');
    if (parts[0] != kFlinkGroup) continue;
    parts.resize(3);
    const FlinkDependency& added = declared.flink.emplace_back(FlinkDependency{
        std::string(parts[1]),
        {std::string(parts[2].substr(0, parts[2].find("!!"))), coordinates.location}});
    if (!isOneOf(first, {"compileOnly", "provided"})) declared.passedOn.push_back(added);
    if (!hasFlinksVersion(added.artifact)) continue;
    const bool isForced = statement.has({"force"}) || contains(parts[2], "!!");
    if (statement.isWithin({"if", "else", "when", "switch"}) ||
        (!isForced && !isUsualConfiguration(first)))
      declared.condition = coordinates.location;
    if (isForced) declared.forced = added.version;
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
  const std::vector<FileId> files = files_.filesInUse(folder);
  GradleValues values;
  // A statement sees the assignments before it. The first round is for an applied script, which may
  // use a variable of the script that applies it.
  for (const bool readsStatements : {false, true}) {
    for (const FileId file : files) {
      const std::string& path = sources_[file].name();
      const std::string_view name = baseName(path);
      if (files_.catalogs.contains(file)) {
        values.addCatalog(std::string(name.substr(0, name.find('.'))), files_.catalogs.at(file));
        continue;
      }
      if (!files_.scripts.contains(file)) {
        values.addProperties(sources_[file], file);
        continue;
      }
      for (const ScriptStatement& statement : files_.scripts.at(file)) {
        values.addAssignments(statement);
        if (StatedVersion mention = releaseMentionedIn(statement); !mention.text.empty())
          declared.mention = std::move(mention);
        if (readsStatements && !statement.tokens.empty() &&
            appliesTo(statement, !isScriptOfModule(path), owningFolder(path), folder))
          readStatement(statement, values, folder, declared);
      }
    }
  }
  declared.variable = values.flinkVariable();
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

// Where nothing is passed on, what its libraries are compiled against is the best evidence.
std::vector<FlinkDependency> GradleBuild::flinkOnClassPath(std::string_view folder) {
  const Declared& own = declaredIn(folder);
  std::vector<FlinkDependency> flink = own.flink;
  std::vector<FlinkDependency> ofLibraries;
  for (const std::string& project : moduleIn(folder).dependencies) {
    const auto exclusions = own.exclusions.equal_range(project);
    std::ranges::copy(declaredIn(project).flink, std::back_inserter(ofLibraries));
    for (const FlinkDependency& each : declaredIn(project).passedOn) {
      const auto hitsIt = [&](const auto& rule) {
        return isOneOf(rule.second, {"", each.artifact});
      };
      if (std::none_of(exclusions.first, exclusions.second, hitsIt)) flink.push_back(each);
    }
  }
  if (std::ranges::none_of(flink, hasFlinksVersion, &FlinkDependency::artifact))
    std::ranges::move(ofLibraries, std::back_inserter(flink));
  return flink;
}

// Of several versions Gradle takes the highest, and Flink's jars depend on each other.
ModuleRelease GradleBuild::releaseIn(std::string_view folder) {
  const Declared& own = declaredIn(folder);
  std::vector<FlinkDependency> flink = flinkOnClassPath(folder);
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
  const std::vector<FileId> files = files_.filesFor(folder);
  ModuleRelease release = releaseOf(flink, own.variable, sources_, files.back());
  Location computed = hasRivals && own.condition ? own.condition : own.rule;
  if (release.version.text.empty() && !own.mention.text.empty()) {
    release.version = own.mention;
    computed = release.version.location;
  }
  if (computed) {
    release.doubt = {Message("build.by-script", {{"file", sources_[computed.file].name()}}),
                     computed};
  }
  for (const FileId file : files) {
    if (files_.faults.contains(file))
      release.doubt = malformedBuildFile(sources_[file], files_.faults.at(file));
  }
  return release;
}

}  // namespace joblens::formats
