#include "analysis/compare/restore.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <unordered_map>

#include "base/text.h"

namespace joblens::analysis {
namespace {

using chaining::NodeId;
using chaining::State;

constexpr unsigned kLowestDerivedMaximum = 128;
constexpr unsigned kHighestMaximum = 32768;

// 0 where a plan does not show it.
int savedMaximum(const Version& before, NodeId old) {
  const chaining::Vertex& vertex = before.vertex(old);
  if (vertex.maxParallelism > 0) return vertex.maxParallelism;
  if (before.isPlan()) return 0;
  const auto parallelism = std::min(static_cast<unsigned>(vertex.parallelism), kHighestMaximum);
  const unsigned roomy = std::bit_ceil(parallelism + (parallelism / 2));
  return static_cast<int>(std::clamp(roomy, kLowestDerivedMaximum, kHighestMaximum));
}

class Restorer {
 public:
  explicit Restorer(const Versions& versions)
      : versions_(versions), restore_{std::vector<Handover>(versions.before.size()), {}} {}

  Restore run() && {
    if (versions_.before.graph.isBatch) return std::move(restore_);
    for (size_t index = 0; index < versions_.before.size(); ++index) save(NodeId(index));
    for (size_t index = 0; index < versions_.after.size(); ++index) claim(NodeId(index));
    for (size_t index = 0; index < versions_.before.size(); ++index) {
      restore_.handovers[index].fate = fateOf(NodeId(index));
    }
    for (uint32_t vertex = 0; vertex < versions_.after.job.jobGraph.vertices.size(); ++vertex) {
      if (const std::optional<Refusal> refusal = refusalOf(vertex)) refuse(*refusal);
    }
    return std::move(restore_);
  }

 private:
  // Every operator has an entry, under its generated ID even where it has a uid hash.
  void save(NodeId old) {
    const NodeId now = versions_.newOf(old);
    const bool borrowed = versions_.before.isPlan() && now;
    restore_.handovers[old.index].state =
        borrowed ? versions_.after.graph[now].state : versions_.before.graph[old].state;
    if (versions_.before.showsId(old)) entries_.emplace(versions_.before.id(old), old);
  }

  NodeId entry(std::string_view id) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? NodeId() : found->second;
  }

  // A uid hash counts only if the savepoint has it.
  NodeId entryFor(NodeId now) const {
    const auto& hash = versions_.after.graph[now].uidHash;
    const NodeId hashed = hash ? entry(toLower(hash->value)) : NodeId();
    return hashed || !versions_.after.showsId(now) ? hashed : entry(versions_.after.id(now));
  }

  void claim(NodeId now) {
    const NodeId old = entryFor(now);
    if (!old) return;
    NodeId& taker = restore_.handovers[old.index].taker;
    if (!taker || taker == versions_.newOf(old)) taker = now;
  }

  Fate fateOf(NodeId old) const {
    const Handover& handover = restore_.handovers[old.index];
    if (handover.state == State::No) return Fate::None;
    if (handover.taker && handover.taker == versions_.newOf(old)) return Fate::Restored;
    if (handover.state == State::Unknown) return Fate::Unknown;
    if (handover.taker) return Fate::Misassigned;
    return versions_.hasRandomId(old) || !mayBeTakenUnseen(versions_, old) ? Fate::Lost
                                                                           : Fate::Unknown;
  }

  std::optional<Refusal> refusalOf(uint32_t index) const {
    const chaining::Vertex& vertex = versions_.after.job.jobGraph.vertices[index];
    const bool hasState = std::ranges::any_of(vertex.operators, [&](NodeId now) {
      const NodeId old = entryFor(now);
      return old && restore_.handovers[old.index].state == State::Yes;
    });
    int adopted = 0;
    for (const NodeId now : vertex.operators) {
      const NodeId old = entryFor(now);
      const int saved = old ? savedMaximum(versions_.before, old) : 0;
      if (saved == 0) continue;
      if (vertex.maxParallelism > 0 && vertex.maxParallelism != saved) {
        return Refusal{Refusal::Why::MaxParallelismDiffers, index, old, saved,
                       vertex.maxParallelism};
      }
      if (hasState && vertex.parallelism > saved) {
        return Refusal{Refusal::Why::AboveSavedMaximum, index, old, saved, vertex.parallelism};
      }
      if (hasState && adopted != 0 && adopted != saved) {
        return Refusal{Refusal::Why::TwoSavedMaxima, index, old, saved, adopted};
      }
      adopted = saved;
    }
    return std::nullopt;
  }

  void refuse(const Refusal& refusal) {
    restore_.refusals.push_back(refusal);
    Fate& fate = restore_.handovers[refusal.old.index].fate;
    if (fate != Fate::Misassigned) fate = Fate::Rejected;
  }

  const Versions& versions_;
  Restore restore_;
  std::unordered_map<std::string_view, NodeId> entries_;
};

}  // namespace

bool mayBeTakenUnseen(const Versions& versions, NodeId old) {
  const NodeId now = versions.newOf(old);
  if (!versions.showIds(old)) return true;
  if (!now) return versions.before.isSavepoint() && !versions.after.showsAllIds();
  const auto& hash = versions.after.graph[now].uidHash;
  return hash && hash->cause == chaining::Cause::Unseen;
}

Restore restoreSavepoint(const Versions& versions) { return Restorer(versions).run(); }

}  // namespace joblens::analysis
