// Whether a user's function or operator leaves state in a savepoint.
#include <algorithm>

#include "base/text.h"
#include "models/flink/step.h"

namespace joblens::flink {
namespace {

bool holdsKeyedState(jvm::Classes& classes, jvm::ClassId type) {
  return std::ranges::any_of(classes[type].fields, [&](jvm::FieldId field) {
    const std::string& name = classes[field].type;
    return name.starts_with("org.apache.flink.api.common.state.") && name.ends_with("State");
  });
}

bool asksForKeyedState(jvm::Classes& classes, const jvm::MethodUse& use) {
  if (isOneOf(use.name,
              {"getPartitionedState", "getOrCreateKeyedState", "getInternalTimerService"}))
    return true;
  return isOneOf(use.name, {"getState", "getListState", "getMapState", "getReducingState",
                            "getAggregatingState"}) &&
         (classes.inherits(use.owner, "org.apache.flink.api.common.functions.RuntimeContext") ||
          classes.inherits(use.owner, "org.apache.flink.api.common.state.KeyedStateStore"));
}

// Judges by the code of the class and its superclasses.
State keyedStateOf(jvm::Runtime& runtime, jvm::ClassId type) {
  State state = State::No;
  for (const jvm::ClassId ancestor : runtime.classes.ancestors(type)) {
    if (runtime.classes[ancestor].origin != jvm::Origin::User) continue;
    if (holdsKeyedState(runtime.classes, ancestor)) return State::Yes;
    for (const jvm::MethodFacts& method : runtime.invoker->inspect(ancestor).methods) {
      for (const jvm::MethodUse& use : method.calls) {
        if (asksForKeyedState(runtime.classes, use)) return State::Yes;
        // Other code may be handed the means to ask.
        if (isOneOf(use.name, {"getRuntimeContext", "getKeyedStateStore", "getKeyedStateBackend"}))
          state = State::Unknown;
      }
    }
  }
  return state;
}

}  // namespace

State stateOfFunction(jvm::Runtime& runtime, Value function, bool isKeyed) {
  jvm::Classes& classes = runtime.classes;
  const jvm::ClassId type = runtime.heap.classOf(function);
  if (!function.isObject()) return function.isUnknown() ? State::Unknown : State::No;
  if (classes.inherits(type, "org.apache.flink.streaming.api.checkpoint.CheckpointedFunction") ||
      classes.inherits(type, "org.apache.flink.streaming.api.checkpoint.ListCheckpointed")) {
    return State::Yes;
  }
  const State state = isKeyed ? keyedStateOf(runtime, type) : State::No;
  return state == State::No && classes.unknownAncestor(type) ? State::Unknown : state;
}

}  // namespace joblens::flink
