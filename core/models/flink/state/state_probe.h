// Finds the states that a function declares by running it as a task would, and undoing that:
// initializeState and open, and then, with unknown records, each method that could ask for more.
#pragma once

#include "models/flink/state/snapshot_maker.h"
#include "models/flink/state/state_reach.h"
#include "types/state/operator_state.h"

namespace joblens::flink {

// Gathers one operator's states. Use it in a rehearsal, and let it outlive that.
class StateProbe {
 public:
  StateProbe(Session& session, SnapshotMaker& snapshots, StateReachFinder& reach)
      : session_(session), runtime_(session.runtime), snapshots_(snapshots), reach_(reach) {}

  // For one of the input's objects. A source has no key, so its runtime context gives no state.
  void run(Value function, bool isSource);
  // What BroadcastStream holds, which the operator asks for by itself.
  void declareBroadcast(Value descriptor, Location call);
  // Answers a library call that has to do with state. Empty for any other.
  std::optional<Value> answer(const jvm::Call& call);
  // Adds what it has found. Call it before the rehearsal ends.
  void finish(types::OperatorState& state);

  // The namespace of a trigger's state and of windowState(). Null outside windows.
  SnapshotRef window;

 private:
  enum class Store : uint8_t { None, Keyed, Window, Operator };

  struct Found {
    types::NamedState state;
    // Only the other side of a branch asks for it.
    bool isUndone = false;
  };

  void clearTransientFields(Value function);
  // False where it does not run to its end.
  bool tryMethod(Value function, const jvm::Method& method);
  Value argumentFor(const jvm::Type& type, Location location);
  Value makeStore(Store store, std::string_view className, Location location);
  Store storeIn(Value value);
  bool openWrapped(const jvm::Call& call);
  Value request(const jvm::Call& call);
  types::NamedState describe(Value descriptor, Location call);
  void addDoubts(types::NamedState& state, Basis basis) const;
  void missCode(Location location);

  Session& session_;
  jvm::Runtime& runtime_;
  SnapshotMaker& snapshots_;
  StateReachFinder& reach_;
  std::vector<Found> found_;
  std::set<Location> visited_;
  bool isLazy_ = false;
  std::optional<Location> unseen_;
};

}  // namespace joblens::flink
