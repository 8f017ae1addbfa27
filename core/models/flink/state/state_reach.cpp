#include "models/flink/state/state_reach.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::flink {
namespace {

// A function's helpers are among the first objects that it holds.
constexpr size_t kMostHeldObjects = 64;

bool isJobsOwn(const jvm::Class& type) {
  return type.origin == jvm::Origin::User && !type.isDependency;
}

void noteLibraryCall(jvm::Classes& classes, const jvm::MethodUse& use, StateReach& reach) {
  if (use.name == "openFunction") reach.takesStore = true;
  if (use.owner && !classes[use.owner].name.starts_with("org.apache.flink.") &&
      classes.libraryMethods(use.owner, use.name).empty())
    return;
  // A broadcast function's context only hands out what broadcast() has declared.
  const bool isDeclared =
      use.name == "getBroadcastState" && use.owner && classes[use.owner].name.ends_with("Context");
  if (isStateRequest(use.name) && !isDeclared) reach.requests.insert(use.location);
  if (isOneOf(use.name, {"getRuntimeContext", "getKeyedStateStore", "windowState", "globalState"}))
    reach.takesStore = true;
  if (isOneOf(use.name, {"getInternalTimerService", "getKeyedStateBackend", "getOrCreateKeyedState",
                         "getRawOperatorStateOutput", "getRawKeyedOperatorStateOutput"}))
    reach.bypass = use.location;
}

}  // namespace

bool isStateRequest(std::string_view method) {
  return isOneOf(method, {"getState", "getValueState", "getListState", "getMapState",
                          "getReducingState", "getAggregatingState", "getPartitionedState",
                          "getUnionListState", "getBroadcastState", "applyToKeyedState"});
}

std::vector<jvm::ClassId> StateReachFinder::classesIn(jvm::Value function) const {
  std::vector<jvm::ClassId> found;
  std::vector<ObjectId> objects{function.object()};
  const auto hold = [&](jvm::Value value) {
    if (value.isObject() && objects.size() < kMostHeldObjects &&
        std::ranges::count(objects, value.object()) == 0)
      objects.push_back(value.object());
  };
  for (size_t next = 0; next < objects.size(); ++next) {
    const jvm::Object& object = runtime_.heap[objects[next]];
    if ((next == 0 || isJobsOwn(runtime_.classes[object.type])) &&
        std::ranges::count(found, object.type) == 0)
      found.push_back(object.type);
    for (const jvm::Slot& slot : object.slots) hold(slot.value);
    for (const jvm::Value element : object.elements) hold(element);
  }
  return found;
}

const StateReach& StateReachFinder::from(const std::vector<jvm::ClassId>& held,
                                         std::string_view method) {
  jvm::Classes& classes = runtime_.classes;
  const auto [entry, isNew] = known_.try_emplace({held, method});
  if (!isNew) return entry->second;
  std::set<const jvm::MethodFacts*> seen;
  std::vector<const jvm::MethodFacts*> pending;
  // False where the class has no code of that name.
  const auto enter = [&](jvm::ClassId type, std::string_view name) {
    bool hasCode = false;
    for (const jvm::ClassId ancestor : classes.ancestors(type)) {
      // A function may inherit from a library that is in the JAR.
      if (!isJobsOwn(classes[ancestor]) && !classes.inherits(held.front(), ancestor)) continue;
      for (const jvm::MethodFacts& facts : runtime_.invoker->inspect(ancestor).methods) {
        if (facts.name != name && classes[ancestor].kind != jvm::ClassKind::Lambda) continue;
        hasCode = true;
        if (seen.insert(&facts).second) pending.push_back(&facts);
      }
    }
    return hasCode;
  };
  enter(held.front(), method);
  while (!pending.empty()) {
    const jvm::MethodFacts& facts = *pending.back();
    pending.pop_back();
    for (const jvm::MethodUse& use : facts.calls) {
      if (!use.owner || !enter(use.owner, use.name)) noteLibraryCall(classes, use, entry->second);
      for (const jvm::ClassId type : held) {
        if (use.owner && use.name != jvm::kConstructor && classes.inherits(type, use.owner))
          enter(type, use.name);
      }
    }
  }
  return entry->second;
}

}  // namespace joblens::flink
