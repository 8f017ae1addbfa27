#include "models/flink/graph/overrides.h"

#include <algorithm>
#include <utility>

#include "base/release_traits.h"
#include "base/text.h"
#include "chaining/steps.h"

namespace joblens::flink {
namespace {

constexpr std::string_view kOverridesKey = "pipeline.jobvertex-parallelism-overrides";

// From "ID:2,ID:4", a YAML flow mapping, or the text of a Map.
void addOverrides(std::string text, Location location, std::vector<ParallelismOverride>& found) {
  std::erase_if(text, [](char letter) { return contains("{}'\" ", {&letter, 1}); });
  for (const std::string_view pair : split(text, ',')) {
    const std::optional<int64_t> number = parseInteger(afterLast(pair, ":="));
    if (!number || *number < 1 || *number > INT32_MAX) continue;
    found.push_back({std::string(pair.substr(0, pair.find_first_of(":="))),
                     static_cast<int>(*number), location});
  }
}

// A map may also be given with a key for each of its entries.
void addSingleOverrides(jvm::Runtime& runtime,
                        const std::vector<library::ConfigurationEntry>& entries,
                        std::vector<ParallelismOverride>& found) {
  for (const library::ConfigurationEntry& entry : entries) {
    if (!entry.key.starts_with(concat({kOverridesKey, "."}))) continue;
    const jvm::Value text = runtime.stringOf(entry.value, entry.location);
    runtime.assumptions.rely(basisOf(runtime, text, entry.location));
    if (text.isString())
      addOverrides(concat({afterLast(entry.key, "."), ":", runtime.heap.text(text)}),
                   entry.location, found);
  }
}

}  // namespace

std::vector<ParallelismOverride> readOverrides(Session& session, const Environment& environment) {
  jvm::Runtime& runtime = session.runtime;
  std::vector<ParallelismOverride> clusters;
  if (const auto given = runtime.settings.configuration.find(kOverridesKey);
      given != runtime.settings.configuration.end())
    addOverrides(given->second, {}, clusters);
  addSingleOverrides(runtime, clusterEntries(runtime), clusters);
  std::vector<ParallelismOverride> all = clusters;
  const OptionValue& own = environment.options.read(Option::ParallelismOverrides);
  addOverrides(own.setting.value, own.setting.location, all);
  addSingleOverrides(runtime, environment.entries.value, all);

  // A local environment starts its cluster with its own configuration.
  const bool isOwnCluster = !environment.dependsOnLauncher &&
                            runtime.heap.isInstance(environment.object, kLocalEnvironment);
  const bool heedsCluster = has(runtime.release, traits::kClusterOverridesParallelism);
  if (has(runtime.release, traits::kJobOverridesParallelism) || (heedsCluster && isOwnCluster))
    return all;
  if (!all.empty() && (!heedsCluster || all.back().location)) {
    runtime.diagnostics.add(Severity::Warning,
                            Message("api.overrides-ignored", {{"flink", runtime.release.name}}),
                            all.back().location);
  }
  return heedsCluster ? clusters : std::vector<ParallelismOverride>();
}

void applyOverrides(std::span<const ParallelismOverride> overrides, Job& job,
                    Diagnostics& diagnostics) {
  if (overrides.empty()) return;
  for (chaining::Vertex& vertex : job.jobGraph.vertices) {
    const auto last = std::find_if(overrides.rbegin(), overrides.rend(),
                                   [&](const auto& each) { return each.vertex == vertex.id; });
    if (last == overrides.rend() || last->parallelism == vertex.parallelism) continue;
    vertex.parallelism = last->parallelism;
    diagnostics.add(
        Severity::Note,
        Message("api.overridden", {{"vertex", vertex.name}, {"parallelism", vertex.parallelism}}),
        last->location ? last->location : job.streamGraph[vertex.operators[0]].location);
  }
  job.jobGraph.slotGroups.clear();
  job.jobGraph.demand = {};
  chaining::assignSlots(job.streamGraph, job.jobGraph);
}

}  // namespace joblens::flink
