#include "project/cluster_configuration.h"

#include <algorithm>
#include <utility>

#include "base/documents/document.h"
#include "base/project_layout.h"
#include "base/release_traits.h"
#include "base/text.h"
#include "frontend/text/scanning.h"
#include "models/flink/graph/options.h"
#include "models/jdk/files/supplied_files.h"
#include "project/configuration_dialects.h"

namespace joblens::formats {
namespace {

constexpr std::string_view kFlinkConf = "flink-conf.yaml";
constexpr std::string_view kConfigYaml = "config.yaml";
constexpr std::string_view kQuestion = "configuration";
constexpr std::string_view kNoFile = "none";

// No application would name a setting of its own so.
bool isClustersKey(const StringMap::value_type& entry) {
  return startsWithAny(entry.first, {"jobmanager.", "taskmanager.", "high-availability"});
}

bool isFlinksKey(const StringMap::value_type& entry) {
  return isClustersKey(entry) ||
         startsWithAny(entry.first, {"parallelism.default", "pipeline.", "execution.", "state.",
                                     "restart-strategy", "rest.", "table.", "env.java", "metrics.",
                                     "classloader.", "blob.", "web.", "s3.", "fs."});
}

struct ConfigurationFile {
  std::string name;
  // No ID where it could not be read.
  FileId file;
  StringMap keys;
  // Why Flink would refuse it.
  std::optional<Note> fault;
  // Why the cluster does not read it.
  std::optional<Message> exclusion;
  // It may as well be the application's own, or another job's.
  bool isDoubtful = false;
};

class ConfigurationChooser {
 public:
  ConfigurationChooser(const Sources& sources, const Settings& settings,
                       std::span<const FileId> jobFiles)
      : sources_(sources), settings_(settings), jobFiles_(jobFiles) {
    for (size_t index = 0; index < sources.size(); ++index)
      consider(sources[FileId(index)].name(), FileId(index));
    for (const std::string& path : settings.layout->unreadPaths) consider(path, {});
    for (ConfigurationFile& each : files_) each.exclusion = exclusionOf(each);
  }

  ClusterConfiguration choose() {
    ClusterConfiguration result;
    Assumption question{.id = std::string(kQuestion), .kind = AssumptionKind::Input};
    std::vector<const ConfigurationFile*> rivals;
    for (const ConfigurationFile& each : files_) {
      if (!each.exclusion) rivals.push_back(&each);
    }
    const auto sure = std::ranges::find(rivals, false, &ConfigurationFile::isDoubtful);
    const ConfigurationFile* chosen = sure == rivals.end() ? nullptr : *sure;
    if (const auto answer = settings_.answers.find(kQuestion); answer != settings_.answers.end()) {
      chosen = answer->second == kNoFile ? nullptr : &fileNamed(answer->second);
      question.overridden = true;
    }
    if (chosen != nullptr) result = {chosen->fault ? FileId() : chosen->file, chosen->keys};
    for (const ConfigurationFile* rival : rivals) {
      question.choices.push_back(rival->name);
      question.matters |= !question.overridden && (rival->keys != result.keys || rival->fault);
    }
    question.choices.emplace_back(kNoFile);
    question.assumed = chosen != nullptr ? chosen->name : std::string(kNoFile);
    question.message = chosen != nullptr ? Message("configuration.which", {{"file", chosen->name}})
                                         : Message("configuration.perhaps");
    if (chosen != nullptr && chosen->fault) {
      question.message = chosen->fault->message;
      question.location = chosen->fault->location;
      question.assumed = kNoFile;
      question.matters = true;
    }
    if (question.matters || question.overridden || rivals.size() > 1)
      result.assumption = std::move(question);
    for (const ConfigurationFile& each : files_) {
      if (each.exclusion && each.file && &each != chosen)
        result.skipped.push_back({.file = each.name, .reason = *each.exclusion});
    }
    return result;
  }

 private:
  void consider(const std::string& path, FileId file) {
    if (!isOneOf(baseName(path), {kFlinkConf, kConfigYaml}) || contains(path, "src/test/")) return;
    ConfigurationFile found{path, file};
    const bool isYaml = baseName(path) == kConfigYaml;
    try {
      if (!file) {
        found.fault = {Message("configuration.unread", {{"file", path}})};
      } else {
        const std::string& text = sources_[file].text();
        found.keys = isYaml ? readConfigYaml(text, file) : readFlinkConf(text);
      }
    } catch (const MalformedDocument& fault) {
      found.fault = {Message("configuration.malformed", {{"file", path}, {"detail", fault.detail}}),
                     fault.location};
    }
    if (isYaml && file && !resemblesFlinks(found)) return;
    found.isDoubtful = isYaml && !found.fault && mayBeApplications(found);
    std::erase_if(found.keys, [&](const auto& entry) { return isOverridden(entry.first); });
    files_.push_back(std::move(found));
  }

  bool resemblesFlinks(const ConfigurationFile& found) const {
    if (!found.fault) return std::ranges::any_of(found.keys, isFlinksKey);
    return containsAny(sources_[found.file].text(),
                       {"jobmanager", "taskmanager", "parallelism", "pipeline", "execution"});
  }

  // Many applications have a config.yaml, and `pipeline.name` may well be a key of their own.
  bool mayBeApplications(const ConfigurationFile& found) const {
    if (std::ranges::any_of(found.keys, isClustersKey)) return false;
    if (!std::ranges::all_of(found.keys, isFlinksKey) || library::isSupplied(settings_, found.name))
      return true;
    for (size_t index = 0; index < sources_.size(); ++index) {
      const SourceFile& file = sources_[FileId(index)];
      if (file.name().ends_with(".java") && contains(file.text(), "config.yaml\"")) return true;
    }
    return false;
  }

  bool isOverridden(std::string_view key) const {
    if (key == "parallelism.default" &&
        (settings_.parallelism || settings_.answers.contains("parallelism")))
      return true;
    return std::ranges::any_of(settings_.configuration, [&](const auto& given) {
      return flink::isSameOption(given.first, key, *settings_.release);
    });
  }

  std::optional<Message> exclusionOf(ConfigurationFile& found) const {
    const Release& release = *settings_.release;
    const bool isYaml = baseName(found.name) == kConfigYaml;
    if (isPackagedResource(found.name)) return Message("skipped.packaged-configuration");
    if (!has(release, isYaml ? traits::kReadsConfigYaml : traits::kReadsFlinkConf)) {
      return Message("skipped.other-dialect",
                     {{"flink", release.name}, {"name", isYaml ? kFlinkConf : kConfigYaml}});
    }
    const std::string older = concat({folderOf(found.name), kFlinkConf});
    if (isYaml && has(release, traits::kReadsFlinkConf) &&
        std::ranges::count(files_, older, &ConfigurationFile::name) > 0)
      return Message("skipped.other-dialect", {{"flink", release.name}, {"name", kFlinkConf}});
    const ProjectModule* module = settings_.layout->moduleOf(found.name);
    if (module == nullptr) return std::nullopt;
    const auto isInside = [&](FileId file) {
      return sources_[file].name().starts_with(module->folder);
    };
    const auto inside = static_cast<size_t>(std::ranges::count_if(jobFiles_, isInside));
    if (inside == 0 && holdsJava(module->folder)) return Message("skipped.other-module");
    found.isDoubtful |= inside > 0 && inside < jobFiles_.size();
    return std::nullopt;
  }

  bool holdsJava(std::string_view folder) const {
    for (size_t index = 0; index < sources_.size(); ++index) {
      const std::string& name = sources_[FileId(index)].name();
      if (name.starts_with(folder) && name.ends_with(".java")) return !jobFiles_.empty();
    }
    return false;
  }

  // By its whole name, or by the end of it.
  const ConfigurationFile& fileNamed(const std::string& answer) const {
    const auto endsSo = [&](const auto& each) { return each.name.ends_with("/" + answer); };
    auto found = std::ranges::find(files_, answer, &ConfigurationFile::name);
    if (found == files_.end() && std::ranges::count_if(files_, endsSo) == 1)
      found = std::ranges::find_if(files_, endsSo);
    if (found != files_.end()) return *found;
    throw BadInput{Message("library.no-such-file", {{"id", kQuestion}, {"answer", answer}})};
  }

  const Sources& sources_;
  const Settings& settings_;
  std::span<const FileId> jobFiles_;
  std::vector<ConfigurationFile> files_;
};

}  // namespace

ClusterConfiguration readClusterConfiguration(const Sources& sources, const Settings& settings,
                                              std::span<const FileId> jobFiles) {
  return ConfigurationChooser(sources, settings, jobFiles).choose();
}

}  // namespace joblens::formats
