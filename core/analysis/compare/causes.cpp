#include "analysis/compare/causes.h"

#include <algorithm>
#include <unordered_map>

// A generated ID depends on the operator's chained outputs, on its inputs' IDs, and on how many
// operators are numbered before it.
namespace joblens::analysis {
namespace {

using chaining::EdgeId;
using chaining::NodeId;
using chaining::StreamNode;

template <typename T>
Location whereSet(const chaining::Setting<T>& setting, Location otherwise) {
  return setting.location ? setting.location : otherwise;
}

class CauseFinder {
 public:
  explicit CauseFinder(const Versions& versions)
      : versions_(versions), before_(versions.before), after_(versions.after) {}

  std::vector<std::optional<Note>> run() {
    std::vector<std::optional<Note>> causes(before_.size());
    const Note renumbered = renumbering();
    for (size_t index = 0; index < before_.size(); ++index) {
      if (!versions_.idChanged(NodeId(index))) continue;
      // Goes upstream to an operator with a cause of its own, which all those passed then share.
      std::vector<NodeId> passed;
      NodeId old(index);
      while (!causes[old.index]) {
        causes[old.index] = ownCause(old);
        if (causes[old.index]) break;
        const NodeId input = changedInput(old);
        if (!input) {
          causes[old.index] = renumbered;
          break;
        }
        passed.push_back(old);
        old = input;
      }
      const Note root = causes[old.index].value_or(renumbered);
      for (const NodeId below : passed) causes[below.index] = root;
    }
    return causes;
  }

 private:
  std::optional<Note> ownCause(NodeId old) const {
    const NodeId now = versions_.newOf(old);
    const StreamNode& node = after_.graph[now];
    const auto& oldUid = before_.graph[old].uid;
    if (node.uid) {
      const MessageArgument name{"name", node.name};
      const MessageArgument uid{"uid", node.uid->value};
      return Note{oldUid ? Message("compare.cause.uid-changed", {name, uid, {"old", oldUid->value}})
                         : Message("compare.cause.uid-added", {name, uid}),
                  whereSet(*node.uid, node.location)};
    }
    if (oldUid) {
      return Note{
          Message("compare.cause.uid-removed", {{"name", node.name}, {"uid", oldUid->value}}),
          node.location};
    }
    if (chainedOutputs(before_, old) != chainedOutputs(after_, now)) return outputChange(old, now);
    return inputChange(old, now);
  }

  static ptrdiff_t chainedOutputs(const Version& version, NodeId node) {
    return std::ranges::count_if(version.graph[node].outputs,
                                 [&](EdgeId edge) { return version.chained(edge); });
  }

  Note outputChange(NodeId old, NodeId now) const {
    std::unordered_map<NodeId, EdgeId> oldEdges;
    for (const EdgeId edge : before_.graph[old].outputs)
      oldEdges.emplace(before_.graph[edge].to, edge);
    const StreamNode& node = after_.graph[now];
    for (const EdgeId edge : node.outputs) {
      const NodeId to = after_.graph[edge].to;
      const auto oldEdge = oldEdges.find(versions_.oldOf(to));
      const MessageArgument from{"from", node.name};
      const MessageArgument consumer{"to", after_.graph[to].name};
      if (oldEdge == oldEdges.end()) {
        if (!after_.chained(edge)) continue;
        return {Message("compare.cause.consumer-added", {from, consumer}),
                after_.graph[to].location};
      }
      if (before_.chained(oldEdge->second) == after_.chained(edge)) continue;
      Note setting = changedSetting(oldEdge->second, edge);
      const MessageArgument why{"why", std::move(setting.message)};
      return {after_.chained(edge) ? Message("compare.cause.chained", {from, consumer, why})
                                   : Message("compare.cause.unchained", {from, consumer, why}),
              setting.location};
    }
    return {Message("compare.cause.consumer-removed", {{"name", node.name}}), node.location};
  }

  // Why an edge that is in both versions chains in only one.
  Note changedSetting(EdgeId oldId, EdgeId newId) const {
    const chaining::StreamEdge& was = before_.graph[oldId];
    const chaining::StreamEdge& edge = after_.graph[newId];
    const Location consumer = after_.graph[edge.to].location;
    if (before_.graph.chainingEnabled.value != after_.graph.chainingEnabled.value) {
      return {Message("compare.why.job-chaining"),
              whereSet(after_.graph.chainingEnabled, consumer)};
    }
    for (const auto& [old, now] : {std::pair(was.to, edge.to), std::pair(was.from, edge.from)}) {
      if (auto change = changedSetting(before_.graph[old], after_.graph[now])) return *change;
    }
    if (was.partitioner.value != edge.partitioner.value) {
      return {Message("compare.why.partitioner", {{"old", nameOf(was.partitioner.value)},
                                                  {"new", nameOf(edge.partitioner.value)}}),
              whereSet(edge.partitioner, consumer)};
    }
    if (before_.graph[was.to].inputs.size() != after_.graph[edge.to].inputs.size()) {
      return {Message("compare.why.inputs"), consumer};
    }
    return {Message("compare.why.other"), consumer};
  }

  std::optional<Note> changedSetting(const StreamNode& was, const StreamNode& node) const {
    const auto note = [&](const Message& what, const auto& setting, const auto& old,
                          const auto& now) {
      return Note{Message("compare.why.setting",
                          {{"what", what}, {"name", node.name}, {"old", old}, {"new", now}}),
                  whereSet(setting, node.location)};
    };
    if (was.parallelism.value != node.parallelism.value) {
      return note(Message("compare.what.parallelism"), node.parallelism, was.parallelism.value,
                  node.parallelism.value);
    }
    if (was.strategy.value != node.strategy.value) {
      const bool byRelease = node.strategy.cause != chaining::Cause::Explicit &&
                             was.strategy.cause != chaining::Cause::Explicit && !before_.isPlan() &&
                             before_.settings().release != after_.settings().release;
      return note(
          byRelease ? Message("compare.what.default-strategy") : Message("compare.what.strategy"),
          node.strategy, nameOf(was.strategy.value), nameOf(node.strategy.value));
    }
    if (was.slotGroup.value != node.slotGroup.value) {
      return note(Message("compare.what.slot-group"), node.slotGroup, was.slotGroup.value,
                  node.slotGroup.value);
    }
    return std::nullopt;
  }

  std::optional<Note> inputChange(NodeId old, NodeId now) const {
    const StreamNode& node = after_.graph[now];
    const std::vector<EdgeId>& oldInputs = before_.graph[old].inputs;
    for (size_t index = 0; index < node.inputs.size(); ++index) {
      const NodeId from = after_.graph[node.inputs[index]].from;
      if (index < oldInputs.size() && before_.graph[oldInputs[index]].from == versions_.oldOf(from))
        continue;
      const StreamNode& producer = after_.graph[from];
      return Note{Message("compare.cause.input", {{"name", node.name}, {"from", producer.name}}),
                  versions_.oldOf(from) ? node.location : producer.location};
    }
    if (oldInputs.size() == node.inputs.size()) return std::nullopt;
    return Note{Message("compare.cause.input-removed", {{"name", node.name}}), node.location};
  }

  // Only asked where both versions have the same inputs.
  NodeId changedInput(NodeId old) const {
    for (const EdgeId edge : before_.graph[old].inputs) {
      const NodeId from = before_.graph[edge].from;
      if (versions_.idChanged(from)) return from;
    }
    return {};
  }

  Note renumbering() const {
    for (size_t index = 0; index < after_.size(); ++index) {
      const StreamNode& node = after_.graph.nodes[index];
      if (!versions_.oldOf(NodeId(index))) {
        return {Message("compare.cause.added", {{"name", node.name}}), node.location};
      }
    }
    for (size_t index = 0; index < before_.size(); ++index) {
      if (!versions_.newOf(NodeId(index))) {
        return {Message("compare.cause.removed", {{"name", before_.graph.nodes[index].name}}), {}};
      }
    }
    for (size_t index = 0; index < after_.size(); ++index) {
      const StreamNode& node = after_.graph.nodes[index];
      if (!before_.isPlan() && versions_.oldOf(NodeId(index)) != NodeId(index)) {
        return {Message("compare.cause.reordered", {{"name", node.name}}), node.location};
      }
    }
    return {Message("compare.cause.unseen"), {}};
  }

  const Versions& versions_;
  const Version& before_;
  const Version& after_;
};

}  // namespace

std::vector<std::optional<Note>> findIdCauses(const Versions& versions) {
  return CauseFinder(versions).run();
}

}  // namespace joblens::analysis
