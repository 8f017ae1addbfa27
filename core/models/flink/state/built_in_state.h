// The state that Flink's own operators keep, as the calls of the API note it on a transformation.
#pragma once

#include <vector>

#include "runtime/value.h"
#include "types/type_info.h"

namespace joblens::flink {

// Each has its rows in state/find_states.cpp. The types that they name are the node's stateTypes.
enum class Keeps : uint8_t {
  Nothing,
  UserTimers,
  RollingValue,
  ReducedWindow,
  AggregatedWindow,
  BufferedWindow,
  IntervalJoin,
  AsyncQueue,
  Pattern,
  Splits,
  WriterState,
  Committables,
};

struct BuiltInState {
  Keeps keeps = Keeps::Nothing;
  // A window's assigner, or a source or a sink.
  jvm::Value subject;
  // A window with an evictor buffers these, whatever its function is.
  types::TypeRef input;
  // What was given to broadcast().
  std::vector<jvm::Value> broadcasts;
};

// On the assigner of countWindow(): whether it slides, and so evicts.
inline constexpr std::string_view kCountWindowNote = "counts records";

}  // namespace joblens::flink
