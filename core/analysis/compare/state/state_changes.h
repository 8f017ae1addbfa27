// What becomes of each state of an operator that is handed its old entry, as the state backends
// decide it. The serializers' own part is in types/state/compatibility.h.
#pragma once

#include "analysis/compare/versions.h"
#include "types/state/compatibility.h"
#include "types/state/operator_state.h"

namespace joblens::analysis {

// From the mildest to the worst.
enum class StateFate : uint8_t {
  Added,
  Restored,
  Migrated,
  FieldsDropped,
  Unchecked,
  Dropped,
  Misread,
  Refused,
};

struct StateChange {
  // Null on the side that lacks it. Both are null for the key, and for states that are not listed.
  const types::NamedState* saved = nullptr;
  const types::NamedState* declared = nullptr;
  StateFate fate = StateFate::Restored;
  // The worst first.
  std::vector<types::Difference> differences;
  bool isKey = false;
  bool isSure = true;
};

// Every keyed process function has queues of timers, and most never set one.
inline bool losesOnlyTimers(const StateChange& change) {
  return change.fate == StateFate::Dropped && change.saved != nullptr &&
         change.saved->kind == types::StateKind::Timers;
}

// For an old operator that has a counterpart.
std::vector<StateChange> findStateChanges(const Versions& versions, chaining::NodeId old);

}  // namespace joblens::analysis
