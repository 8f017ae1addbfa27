// What one operator keeps in a savepoint. It is found in the job's code, or read from a savepoint.
// What the input does not show is marked as such, and never guessed.
#pragma once

#include "types/state/snapshot.h"

namespace joblens::types {

enum class StateKind : uint8_t {
  // Keyed state, as in StateDescriptor.Type.
  Value,
  List,
  Map,
  Reducing,
  Aggregating,
  // A queue of timers, such as "_timer_state/event_user-timers".
  Timers,
  // Operator state, by how it is handed out after a rescale.
  SplitList,
  UnionList,
  Broadcast,
};

constexpr bool isKeyed(StateKind kind) { return kind <= StateKind::Timers; }

struct NamedState {
  // Absent where the input does not show it.
  std::optional<std::string> name;
  StateKind kind = StateKind::Value;
  // Never null. The whole serializer, as Flink registers it: for List a ListSerializer, for Map and
  // Broadcast a MapSerializer, for Timers a TimerSerializer of key and namespace, and for SplitList
  // and UnionList the element's. With a time-to-live, TimeToLive stands around the value, the
  // list's element or the map's value.
  SnapshotRef serializer;
  // Null for timers and operator state. Outside windows it is VoidNamespaceSerializer.
  SnapshotRef space;

  // A savepoint shows none of the following.
  std::optional<int64_t> timeToLiveMillis;
  // Where its descriptor is made, or else the operator's call.
  Location location;
  // Flink's operator or a connector declares it, not the job's code.
  bool isBuiltIn = false;
  // It is asked for only once a record or a timer comes, so a bad restore fails only then.
  bool isLazy = false;
  // The IDs of the assumptions on which it rests whether it exists, or what it is.
  std::vector<std::string> doubts;
};

struct OperatorState {
  // Null without keyed state.
  SnapshotRef key;
  std::vector<NamedState> states;
  // False where it may have further states: code that was not seen could declare some, or the file
  // that lists them was not given.
  bool isComplete = true;
  // The code that could. Nowhere if only the connector's own states are missing.
  Location unseenAt;
  // The library class whose code alone knows what its states hold, such as a source's.
  std::string connector;
};

}  // namespace joblens::types
