#include "analysis/release_choice.h"

#include <algorithm>
#include <bit>
#include <map>
#include <memory>
#include <utility>

#include "project/cluster_configuration.h"

namespace joblens::analysis {
namespace {

constexpr std::string_view kReleaseQuestion = "flink";

const Release& nearestRelease(std::string_view version) {
  return version.starts_with("1.") || version.starts_with("0.") ? releases().front()
                                                                : releases().back();
}

const Release* answeredRelease(const Request& request) {
  const auto answer = request.settings.answers.find(kReleaseQuestion);
  if (answer == request.settings.answers.end()) return nullptr;
  if (const Release* release = findRelease(answer->second)) return release;
  throw BadInput{unknownRelease(answer->second)};
}

// Null where the cluster's configuration would be another too, since a report names only one.
std::shared_ptr<const Settings> settingsOn(const Release& release, const Analysis& analysis,
                                           const formats::Detection& detection) {
  const Request& request = analysis.request;
  Settings settings = analysis.settings;
  settings.configuration = request.settings.configuration;
  const auto readCluster = [&] {
    return formats::readClusterConfiguration(request.sources, settings, detection.jobFiles);
  };
  const formats::ClusterConfiguration usual = readCluster();
  settings.release = &release;
  settings.java = request.java.value_or(release.defaultJava);
  const formats::ClusterConfiguration own = readCluster();
  if (own.keys != usual.keys || (own.isOpen() && !usual.isOpen())) return nullptr;
  settings.configuration = analysis.settings.configuration;
  return std::make_shared<const Settings>(std::move(settings));
}

}  // namespace

void useRelease(Analysis& analysis, const Release& release, Note reason,
                const formats::Detection& detection) {
  analysis.settings.release = &release;
  analysis.settings.java =
      analysis.request.java.value_or(detection.java.value_or(release.defaultJava));
  analysis.releaseReason = std::move(reason);
}

bool chooseRelease(Analysis& analysis, const formats::Detection& detection) {
  const Request& request = analysis.request;
  if (const Release* asked =
          request.release != nullptr ? request.release : answeredRelease(request)) {
    useRelease(analysis, *asked, {Message("release.requested", {{"flink", asked->name}})},
               detection);
    return true;
  }
  if (detection.flink.empty()) {
    useRelease(analysis, releases().back(),
               {Message("release.newest", {{"flink", releases().back().name}})}, detection);
    return false;
  }
  const Location location = detection.flinkLocation;
  const std::string file = location ? request.sources[location.file].name() : "";
  if (const Release* named = findRelease(detection.flink)) {
    const Message reason =
        detection.releaseDoubt
            ? Message("release.hinted", {{"flink", named->name}, {"file", file}})
            : Message("release.from-file", {{"flink", named->name}, {"file", file}});
    useRelease(analysis, *named, {reason, location}, detection);
    return true;
  }
  if (detection.kind == formats::InputKind::Description)
    throw BadInput{unknownRelease(detection.flink), location};
  const Release& nearest = nearestRelease(detection.flink);
  useRelease(analysis, nearest,
             {Message("release.nearest",
                      {{"flink", nearest.name}, {"asked", detection.flink}, {"file", file}}),
              location},
             detection);
  return true;
}

bool useOlderRelease(Analysis& analysis, const formats::Detection& detection, ReleaseSet fitting) {
  const ReleaseSet used = analysis.settings.release->bit;
  const auto notNewer = static_cast<unsigned>(fitting & (used * 2 - 1));
  if (notNewer == 0 || (notNewer & used) != 0) return false;
  const Release& older = releases()[static_cast<size_t>(std::bit_width(notNewer)) - 1];
  useRelease(analysis, older, {Message("release.newest-fitting", {{"flink", older.name}})},
             detection);
  return true;
}

java::OwnSettings settingsOfOtherModules(const Analysis& analysis,
                                         const formats::Detection& detection) {
  if (analysis.request.release != nullptr || answeredRelease(analysis.request) != nullptr)
    return {};
  std::map<const Release*, std::shared_ptr<const Settings>> byRelease;
  java::OwnSettings byFile;
  for (const auto& [file, version] : detection.otherVersions) {
    const Release* release = findRelease(version);
    if (release == nullptr) continue;
    const auto [known, isNew] = byRelease.try_emplace(release);
    if (isNew) known->second = settingsOn(*release, analysis, detection);
    byFile.emplace(file, known->second);
  }
  return byFile;
}

void doubtRelease(Analysis& analysis, const formats::Detection& detection) {
  if (analysis.request.release != nullptr) return;
  const bool isAnswered = answeredRelease(analysis.request) != nullptr;
  const bool isUnmodelled = !detection.flink.empty() && findRelease(detection.flink) == nullptr;
  const auto isOnOtherRelease = [&](const chaining::StreamNode& node) {
    return std::ranges::binary_search(detection.onOtherRelease, node.location.file);
  };
  bool isDoubted = false;
  for (size_t index = 0; index < analysis.findings.jobs.size(); ++index) {
    flink::Job& job = analysis.findings.jobs[index];
    if (isAnswered || analysis.hasOwnRelease(index) ||
        (!isUnmodelled && !detection.releaseDoubt &&
         std::ranges::none_of(job.streamGraph.nodes, isOnOtherRelease)))
      continue;
    job.doubtAll();
    isDoubted = true;
  }
  if (!isDoubted && !isAnswered) return;
  const std::string_view used = analysis.settings.release->name;
  const Note why = detection.releaseDoubt.value_or(
      isUnmodelled || isAnswered
          ? analysis.releaseReason
          : Note{Message("release.mixed", {{"flink", used}}), analysis.releaseReason.location});
  Assumption assumption{.id = std::string(kReleaseQuestion),
                        .kind = AssumptionKind::Input,
                        .message = why.message,
                        .location = why.location,
                        .assumed = std::string(used),
                        .overridable = isAnswered || detection.releaseDoubt.has_value(),
                        .overridden = isAnswered,
                        .matters = !isAnswered};
  for (const Release& release : releases()) {
    if (assumption.overridable) assumption.choices.emplace_back(release.name);
  }
  analysis.findings.assumptions.push_back(std::move(assumption));
}

}  // namespace joblens::analysis
