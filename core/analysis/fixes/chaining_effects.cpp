#include "analysis/fixes/chaining_effects.h"

#include <algorithm>

#include "base/text.h"
#include "chaining/explain/phrases.h"

namespace joblens::analysis {
namespace {

using chaining::Partitioner;
using chaining::StreamNode;

bool routesRecords(Partitioner partitioner) { return partitioner >= Partitioner::Broadcast; }

// Which records a subtask sees decides its watermark, and so which records are late.
bool makesWatermarks(const StreamNode& node) {
  return node.name == "Timestamps/Watermarks" || node.method == "assignTimestampsAndWatermarks";
}

// A counter or a buffer in a function sees all records only while there is one copy of it.
bool hasOwnFields(const flink::Job& job, const StreamNode& node) {
  return std::ranges::any_of(node.functions, [&](uint32_t index) {
    const jvm::GraphObject& function = job.functions[index].graph[jvm::ObjectGraph::kRoot];
    return function.type->origin != jvm::Origin::Library &&
           std::ranges::any_of(function.links, [](const jvm::GraphLink& link) {
             return link.isDeclared && link.kind == jvm::LinkKind::Field;
           });
  });
}

bool toleratesOtherParallelism(const flink::Job& job, const StreamNode& node) {
  const auto reads = [&](auto test) {
    return std::ranges::any_of(node.inputs, [&](chaining::EdgeId edge) {
      return test(job.streamGraph[edge].partitioner.value);
    });
  };
  // Each subtask of a source may emit records of its own, and each gets its copy of a broadcast.
  if (node.inputs.empty() ||
      reads([](Partitioner it) { return routesRecords(it) && it != Partitioner::Hash; })) {
    return false;
  }
  if (node.parallelism.value != 1 || reads([](Partitioner it) { return it == Partitioner::Hash; }))
    return true;
  // One subtask may be what keeps a sink to one file.
  if (node.role == chaining::Role::Sink) return node.name.starts_with("Sink: Print to Std.");
  return node.state != chaining::State::Yes && !hasOwnFields(job, node);
}

// The first few names, and how many more there are.
class NameList {
 public:
  void add(std::string name, Location location) {
    if (++count_ == 1) location_ = location;
    if (count_ <= kShown) names_.push_back(std::move(name));
  }
  void add(const StreamNode& node) { add(named("", node).text, node.location); }

  explicit operator bool() const { return count_ > 0; }
  Location location() const { return location_; }
  MessageArgument argument() const {
    MessageArgument shown{"names", join(names_, ", ")};
    if (count_ <= kShown) return shown;
    return {"names", Message("fix.and-more", {shown, {"count", count_ - kShown}})};
  }

 private:
  static constexpr int64_t kShown = 3;

  std::vector<std::string> names_;
  int64_t count_ = 0;
  Location location_;
};

void addOperatorEffects(const flink::Job& before, const flink::Job& after,
                        std::vector<Note>& effects) {
  NameList resized;
  NameList regrouped;
  NameList rescaled;
  NameList renumbered;
  NameList orphaned;
  for (size_t index = 0; index < before.streamGraph.nodes.size(); ++index) {
    const StreamNode& old = before.streamGraph.nodes[index];
    const StreamNode& now = after.streamGraph.nodes[index];
    const auto change = [&](std::string_view from, std::string_view to) {
      return concat({named("", old).text, " (", from, " → ", to, ")"});
    };
    if (old.parallelism.value != now.parallelism.value) {
      resized.add(
          change(std::to_string(old.parallelism.value), std::to_string(now.parallelism.value)),
          old.location);
    }
    if (old.maxParallelism.value != now.maxParallelism.value && old.state != chaining::State::No)
      rescaled.add(old);
    if (old.slotGroup.value != now.slotGroup.value)
      regrouped.add(change(old.slotGroup.value, now.slotGroup.value), old.location);
    if (before.jobGraph.operatorIds[index] != after.jobGraph.operatorIds[index])
      (old.state == chaining::State::No ? renumbered : orphaned).add(old);
  }
  if (resized)
    effects.push_back(
        {Message("fix.effect.parallelism", {resized.argument()}), resized.location()});
  if (rescaled)
    effects.push_back(
        {Message("fix.effect.max-parallelism", {rescaled.argument()}), rescaled.location()});
  if (regrouped)
    effects.push_back(
        {Message("fix.effect.slot-group", {regrouped.argument()}), regrouped.location()});
  if (orphaned)
    effects.push_back({Message("fix.effect.state", {orphaned.argument()}), orphaned.location()});
  if (renumbered)
    effects.push_back({Message("fix.effect.ids", {renumbered.argument()}), renumbered.location()});
}

void addEdgeEffects(const flink::Job& before, const flink::Job& after, chaining::EdgeId fixed,
                    std::vector<Note>& effects) {
  const chaining::StreamGraph& graph = before.streamGraph;
  NameList joined;
  NameList broken;
  for (size_t index = 0; index < graph.edges.size(); ++index) {
    const bool chains = after.jobGraph.edges[index].chained;
    if (index == fixed.index || chains == before.jobGraph.edges[index].chained) continue;
    const StreamNode& consumer = graph[graph.edges[index].to];
    (chains ? joined : broken)
        .add(concat(
                 {named("", graph[graph.edges[index].from]).text, " → ", named("", consumer).text}),
             consumer.location);
  }
  if (broken)
    effects.push_back({Message("fix.effect.breaks", {broken.argument()}), broken.location()});
  if (joined)
    effects.push_back({Message("fix.effect.chains", {joined.argument()}), joined.location()});
  if (graph[fixed].partitioner.cause == chaining::Cause::Explicit &&
      graph[fixed].partitioner.value != Partitioner::Forward) {
    effects.push_back({Message("fix.effect.skew", {named("to", graph[graph[fixed].to])})});
  }
}

}  // namespace

bool keepsResults(const flink::Job& before, const flink::Job& after) {
  const auto sameEdge = [&](const chaining::StreamEdge& old, const chaining::StreamEdge& now) {
    const bool routes = routesRecords(old.partitioner.value) ||
                        routesRecords(now.partitioner.value) ||
                        makesWatermarks(before.streamGraph[old.to]);
    return old.from == now.from && old.to == now.to &&
           (!routes || old.partitioner.value == now.partitioner.value);
  };
  const auto sameWork = [&](const StreamNode& old, const StreamNode& now) {
    return old.parallelism.value == now.parallelism.value ||
           (toleratesOtherParallelism(before, old) && !makesWatermarks(old));
  };
  return std::ranges::equal(before.streamGraph.edges, after.streamGraph.edges, sameEdge) &&
         std::ranges::equal(before.streamGraph.nodes, after.streamGraph.nodes, sameWork);
}

std::vector<Note> sideEffects(const flink::Job& before, const flink::Job& after,
                              chaining::EdgeId fixed) {
  std::vector<Note> effects;
  addOperatorEffects(before, after, effects);
  addEdgeEffects(before, after, fixed, effects);
  const chaining::Demand& old = before.jobGraph.demand;
  const chaining::Demand& now = after.jobGraph.demand;
  if (old.tasks >= 0 && now.tasks >= 0 && old.tasks != now.tasks)
    effects.push_back({Message("fix.effect.tasks", {{"old", old.tasks}, {"new", now.tasks}})});
  if (old.slots >= 0 && now.slots >= 0 && old.slots != now.slots)
    effects.push_back({Message("fix.effect.slots", {{"old", old.slots}, {"new", now.slots}})});
  return effects;
}

}  // namespace joblens::analysis
