// Whether a user's function leaves state in a savepoint.
#include "flink/step.h"

namespace joblens::flink {
namespace {

bool holdsKeyedState(jvm::Classes& classes, jvm::ClassId type) {
  for (const jvm::ClassId ancestor : classes.ancestors(type)) {
    if (classes[ancestor].origin != jvm::Origin::User) continue;
    for (const jvm::FieldId field : classes[ancestor].fields) {
      const std::string& name = classes[field].type;
      if (name.starts_with("org.apache.flink.api.common.state.") && name.ends_with("State"))
        return true;
    }
  }
  return false;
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
  if (isKeyed && holdsKeyedState(classes, type)) return State::Yes;
  // A rich function may ask for state without keeping it in a field.
  const bool mayAsk =
      isKeyed && classes.inherits(type, "org.apache.flink.api.common.functions.RichFunction");
  return mayAsk || classes.unknownAncestor(type) ? State::Unknown : State::No;
}

}  // namespace joblens::flink
