#include "analysis/compare/state/state_changes.h"

#include <algorithm>

#include "base/release_traits.h"
#include "base/text.h"
#include "types/state/snapshot_text.h"

namespace joblens::analysis {
namespace {

using types::Consequence;
using types::Difference;
using types::NamedState;
using types::StateKind;

// By Consequence.
constexpr StateFate kStateFates[] = {StateFate::Migrated, StateFate::FieldsDropped,
                                     StateFate::Unchecked, StateFate::Misread, StateFate::Refused};

// Some patch releases keep this beside a sink's writer state, and others do without it.
constexpr std::string_view kWriterBookkeeping = "end_of_input_state";

// Flink files keyed state and operator state apart, so one name may serve both.
bool isSameState(const NamedState& left, const NamedState& right) {
  return left.name && left.name == right.name && isKeyed(left.kind) == isKeyed(right.kind);
}

bool isListed(const types::OperatorState& state) {
  return state.isComplete && std::ranges::all_of(state.states, [](const NamedState& each) {
           return each.name.has_value();
         });
}

types::TimeToLiveChange timeToLiveChangeIn(const Version& version) {
  using enum types::TimeToLiveChange;
  const Release& release = *version.settings().release;
  const chaining::Backend backend = version.graph.backend;
  if (has(release, traits::kHeapMigratesTimeToLive)) return Migrates;
  if (!has(release, traits::kRocksDbMigratesTimeToLive) || backend == chaining::Backend::Heap)
    return Refuses;
  return backend == chaining::Backend::RocksDb ? Migrates : RefusesUnlessRocksDb;
}

class StateComparer {
 public:
  StateComparer(const Versions& versions, chaining::NodeId old)
      : was_(versions.before.graph[old]),
        node_(versions.after.graph[versions.newOf(old)]),
        saved_(statesOf(was_)),
        declared_(statesOf(node_)),
        backend_(versions.after.graph.backend),
        destination_{*versions.after.settings().release, versions.after.analysis.settings.answers,
                     versions.after.job.inputClasses, timeToLiveChangeIn(versions.after)} {}

  std::vector<StateChange> run() && {
    compareKeys();
    for (const NamedState& saved : saved_.states) {
      if (saved.name != kWriterBookkeeping) changes_.push_back(changeOf(saved));
    }
    for (const NamedState& declared : declared_.states) {
      const auto isSame = [&](const NamedState& saved) { return isSameState(saved, declared); };
      if (isListed(saved_) && declared.name && std::ranges::none_of(saved_.states, isSame))
        changes_.push_back({nullptr, &declared, StateFate::Added});
    }
    compareUnlisted();
    return std::move(changes_);
  }

 private:
  static const types::OperatorState& statesOf(const chaining::StreamNode& node) {
    static const types::OperatorState kNone;
    static const types::OperatorState kUnseen{.isComplete = false};
    if (node.states) return *node.states;
    return node.state == chaining::State::No ? kNone : kUnseen;
  }

  static void settle(StateChange& change) {
    std::ranges::stable_sort(change.differences, std::greater(), &Difference::consequence);
    if (change.differences.empty()) return;
    change.fate = kStateFates[static_cast<size_t>(change.differences[0].consequence)];
    change.isSure = change.isSure && change.differences[0].isSure;
  }

  // For bytes by which Flink finds an entry, and which it therefore never migrates.
  std::vector<Difference> withoutMigration(const types::Snapshot& saved,
                                           const types::Snapshot& declared, const char* code,
                                           Consequence instead = Consequence::Refused) const {
    std::vector<Difference> differences = differencesOf(saved, declared, destination_);
    for (Difference& difference : differences) {
      if (difference.consequence > Consequence::FieldDropped) continue;
      difference.consequence = instead;
      difference.why = Message(code, {{"why", difference.why}});
    }
    return differences;
  }

  void compareKeys() {
    if (!saved_.key || !declared_.key) return;
    StateChange change{
        .differences = withoutMigration(*saved_.key, *declared_.key, "state.why.fixed-key"),
        .isKey = true};
    settle(change);
    if (!change.differences.empty()) changes_.push_back(std::move(change));
  }

  StateChange changeOf(const NamedState& saved) const {
    const auto found = std::ranges::find_if(
        declared_.states, [&](const NamedState& declared) { return isSameState(saved, declared); });
    StateChange change{&saved, found != declared_.states.end() ? &*found : nullptr};
    if (change.declared != nullptr) {
      change.differences = differencesBetween(saved, *change.declared);
    } else if (saved.name && isListed(declared_)) {
      change.fate = StateFate::Dropped;
    } else {
      change.differences = {
          {Consequence::Unknown,
           saved.name ? Message("state.why.maybe-declared") : Message("state.why.nameless"),
           {},
           declared_.unseenAt}};
    }
    for (const NamedState* side : {change.saved, change.declared}) {
      if (side == nullptr || side->doubts.empty()) continue;
      change.isSure = false;
      if (change.fate == StateFate::Dropped) break;
      change.differences.push_back(
          {Consequence::Unknown, Message("state.why.doubts", {{"ids", join(side->doubts, ", ")}})});
      break;
    }
    settle(change);
    return change;
  }

  std::vector<Difference> differencesBetween(const NamedState& saved,
                                             const NamedState& declared) const {
    if (saved.kind != declared.kind) return {{Consequence::Refused, Message("state.why.kind")}};
    std::vector<Difference> all =
        differencesOf(*saved.serializer, *declared.serializer, destination_);
    const auto add = [&](const std::vector<Difference>& more) {
      all.insert(all.begin(), more.begin(), more.end());
    };
    const bool areMaps = saved.kind == StateKind::Map && saved.serializer->parts.size() == 2 &&
                         declared.serializer->parts.size() == 2;
    if (areMaps && backend_ != chaining::Backend::Heap) {
      const bool isRocksDb = backend_ == chaining::Backend::RocksDb;
      add(withoutMigration(*saved.serializer->parts[0].snapshot,
                           *declared.serializer->parts[0].snapshot,
                           isRocksDb ? "state.why.map-key" : "state.why.map-key-backend",
                           isRocksDb ? Consequence::Refused : Consequence::Unknown));
    }
    if (!saved.space || !declared.space) return all;
    std::vector<Difference> space =
        withoutMigration(*saved.space, *declared.space, "state.why.fixed-key");
    for (Difference& difference : space)
      difference.why = Message("state.why.namespace", {{"why", difference.why}});
    add(space);
    return all;
  }

  // What a connector keeps is its own affair for as long as it stays.
  void compareUnlisted() {
    const std::string& connector = saved_.connector;
    const bool isKept = !connector.empty() && connector == declared_.connector;
    const std::initializer_list<MessageArgument> names = {{"old", connector},
                                                          {"new", declared_.connector}};
    StateChange change;
    if (isKept ? !saved_.unseenAt : saved_.isComplete && connector.empty()) return;
    if (saved_.isComplete) {
      // Its states are compared one by one. If they are kept, other code reads their bytes.
      if (std::ranges::count(changes_, StateFate::Restored, &StateChange::fate) == 0) return;
      change.differences = {{Consequence::Unknown, Message("state.why.other-connector", names)}};
    } else if (was_.state == chaining::State::Yes && saved_.states.empty() &&
               ((!connector.empty() && isListed(declared_)) || changesSourceApi())) {
      change.fate = StateFate::Dropped;
      // The job's own code may have taken over the connector's state names.
      change.isSure = std::ranges::all_of(declared_.states, &NamedState::isBuiltIn);
    } else {
      change.differences = {{Consequence::Unknown, Message("state.why.unlisted"), saved_.unseenAt}};
    }
    settle(change);
    changes_.push_back(std::move(change));
  }

  bool changesSourceApi() const {
    using enum chaining::SourceKind;
    return was_.source != None && node_.source != None && was_.source != node_.source;
  }

  const chaining::StreamNode& was_;
  const chaining::StreamNode& node_;
  const types::OperatorState& saved_;
  const types::OperatorState& declared_;
  chaining::Backend backend_;
  types::Destination destination_;
  std::vector<StateChange> changes_;
};

}  // namespace

std::vector<StateChange> findStateChanges(const Versions& versions, chaining::NodeId old) {
  return StateComparer(versions, old).run();
}

}  // namespace joblens::analysis
