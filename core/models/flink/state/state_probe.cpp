#include "models/flink/state/state_probe.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "models/flink/state/state_objects.h"
#include "models/notes.h"
#include "types/state/snapshot_text.h"

namespace joblens::flink {
namespace {

using types::StateKind;

constexpr std::string_view kStoreNote = "state store";
constexpr std::string_view kRuntimeContext = "org.apache.flink.api.common.functions.RuntimeContext";
constexpr std::string_view kKeyedStore = "org.apache.flink.api.common.state.KeyedStateStore";
constexpr std::string_view kOperatorStore = "org.apache.flink.api.common.state.OperatorStateStore";

// In the order in which a task calls them.
constexpr std::string_view kStartMethods[] = {"initializeState", "open"};
// A task calls these too late for a savepoint, or only the client calls them.
constexpr std::string_view kIdleMethods[] = {"close", "toString", "equals", "hashCode",
                                             "getRuntimeContext"};

// The input's methods that override one of a library, which is what Flink can call.
jvm::Methods entryPointsOf(jvm::Classes& classes, jvm::ClassId type) {
  jvm::Methods found;
  for (const jvm::ClassId ancestor : classes.ancestors(type)) {
    if (classes[ancestor].origin != jvm::Origin::User) continue;
    for (const jvm::Method* method : classes.withMembers(ancestor).methods) {
      const auto isAlike = [&](const jvm::Method* other) {
        return other->name == method->name &&
               (method->name == "open" ? other->parameters == method->parameters
                                       : other->parameters.size() == method->parameters.size());
      };
      if (method->isStatic || method->isAbstract || method->isPrivate || method->isBridge ||
          method->name.starts_with('<') || std::ranges::count(kIdleMethods, method->name) > 0 ||
          std::ranges::any_of(found, isAlike))
        continue;
      if (std::ranges::count(kStartMethods, method->name) > 0 ||
          !classes.libraryMethods(type, method->name).empty() ||
          method->name.starts_with("process") || method->name.starts_with("on"))
        found.push_back(method);
    }
  }
  return found;
}

bool takesOnly(const jvm::Method& method, std::string_view parameter) {
  return method.parameters.size() == 1 && method.parameters[0].ends_with(parameter);
}

// Flink 2 calls only open(OpenContext), which before that calls open(Configuration) by default.
void keepOneOpen(jvm::Methods& methods) {
  const auto opensWith = [](std::string_view parameter) {
    return [=](const jvm::Method* method) {
      return method->name == "open" && takesOnly(*method, parameter);
    };
  };
  if (std::ranges::any_of(methods, opensWith("OpenContext")))
    std::erase_if(methods, opensWith("Configuration"));
}

SnapshotRef withTimeToLive(SnapshotRef value) {
  return types::share({.encoding = types::Encoding::TimeToLive,
                       .serializer = "TtlSerializer",
                       .parts = {{"", std::move(value)}}});
}

}  // namespace

void StateProbe::run(Value function, bool isSource) {
  const std::vector<jvm::ClassId> held = reach_.classesIn(function);
  jvm::Methods methods = entryPointsOf(runtime_.classes, held.front());
  keepOneOpen(methods);
  const auto rank = [](const jvm::Method* method) {
    return std::ranges::find(kStartMethods, method->name) - std::begin(kStartMethods);
  };
  std::ranges::stable_sort(methods, {}, rank);
  const auto mayAsk = [&](const jvm::Method* method) {
    const StateReach& reach = reach_.from(held, method->name);
    if (reach.bypass) missCode(reach.bypass);
    return (reach.takesStore && !isSource) || !reach.requests.empty() ||
           method->name == kStartMethods[0];
  };
  if (std::ranges::count_if(methods, mayAsk) == 0) return;

  clearTransientFields(function);
  for (const jvm::Method* method : methods) {
    isLazy_ = rank(method) == std::ssize(kStartMethods);
    if (isLazy_ && !mayAsk(method)) continue;
    if (!tryMethod(function, *method) && !isLazy_) missCode(method->location);
    if (!isLazy_) continue;
    // Later records may take other ways than the first.
    for (const Location site : reach_.from(held, method->name).requests) {
      if (!visited_.contains(site)) missCode(site);
    }
  }
}

// The task has a deserialized copy.
void StateProbe::clearTransientFields(Value function) {
  jvm::Heap& heap = runtime_.heap;
  if (runtime_.invoker->overrides(heap.classOf(function), "readObject")) return;
  for (const jvm::Slot& slot : std::vector(heap[function.object()].slots)) {
    const jvm::Field& field = runtime_.classes[slot.field];
    if (field.isTransient && runtime_.classes[field.owner].origin == jvm::Origin::User)
      heap.set(function.object(), slot.field, jvm::defaultValue(field.type), {});
  }
}

bool StateProbe::tryMethod(Value function, const jvm::Method& method) {
  try {
    std::vector<Value> arguments;
    for (const jvm::Type& type : runtime_.classes.signatureOf(method).parameters)
      arguments.push_back(argumentFor(type, method.location));
    runtime_.invoker->invokeMember(method, Value::ofObject(function.object()), arguments);
    return true;
  } catch (const jvm::Thrown&) {
    return false;
  } catch (const jvm::ProgramExit&) {
    return false;
  } catch (const LimitExceeded&) {
    return false;
  } catch (const BadInput&) {
    return false;
  }
}

Value StateProbe::argumentFor(const jvm::Type& type, Location location) {
  const jvm::ClassId id = type.dimensions == 0 ? type.base : jvm::ClassId();
  const std::string_view name = id ? std::string_view(runtime_.classes[id].name) : "";
  if (name.starts_with("org.apache.flink.") && name.ends_with("Context") &&
      !name.ends_with("OpenContext"))
    return makeStore(name.ends_with("TriggerContext") ? Store::Window : Store::Keyed, name,
                     location);
  const Basis basis = runtime_.assumptions.add(
      {.id = "record", .message = Message("state.assume.record"), .overridable = false});
  return runtime_.heap.unknown({"record", location, id}, basis);
}

Value StateProbe::makeStore(Store store, std::string_view className, Location location) {
  const Value object = runtime_.heap.create(className, location);
  runtime_.heap.change(object.object()).opaque = true;
  library::writeNote(runtime_, object, kStoreNote, Value::ofInt(static_cast<int>(store)));
  return object;
}

StateProbe::Store StateProbe::storeIn(Value value) {
  return static_cast<Store>(library::readNote(runtime_, value, kStoreNote).integer);
}

std::optional<Value> StateProbe::answer(const jvm::Call& call) {
  struct Getter {
    std::string_view method;
    Store store;
    std::string_view className;
  };
  constexpr Getter kGetters[] = {{"getRuntimeContext", Store::Keyed, kRuntimeContext},
                                 {"getKeyedStateStore", Store::Keyed, kKeyedStore},
                                 {"globalState", Store::Keyed, kKeyedStore},
                                 {"windowState", Store::Window, kKeyedStore},
                                 {"getOperatorStateStore", Store::Operator, kOperatorStore},
                                 {"getOperatorStateBackend", Store::Operator, kOperatorStore}};
  const Location location = call.site.location;
  for (const Getter& getter : kGetters) {
    if (call.name == getter.method) return makeStore(getter.store, getter.className, location);
  }
  if (openWrapped(call)) return Value();
  if (isStateRequest(call.name)) {
    visited_.insert(location);
    if (!call.arguments.empty() &&
        (storeIn(call.receiver) != Store::None || descriptorIn(session_, call[0])))
      return request(call);
  }
  const bool isUnseen = !call.owner || runtime_.classes[call.owner].origin == jvm::Origin::Unknown;
  if (isUnseen && call.name != "setFunctionRuntimeContext" &&
      std::ranges::any_of(call.arguments,
                          [&](Value argument) { return storeIn(argument) != Store::None; }))
    missCode(location);
  return std::nullopt;
}

// A function that wraps another opens it, which may go through Flink's code.
bool StateProbe::openWrapped(const jvm::Call& call) {
  jvm::Classes& classes = runtime_.classes;
  const bool isByHelper = call.name == "openFunction" && call.owner &&
                          classes.simpleName(call.owner) == "FunctionUtils";
  const bool isByDefault =
      call.name == "open" && call.signature != nullptr && takesOnly(*call.signature, "OpenContext");
  if (!isByHelper && !isByDefault) return false;
  const Value function = isByHelper ? call[0] : call.receiver;
  const jvm::ClassId type = runtime_.heap.classOf(function);
  if (!function.isObject() || classes.unknownAncestor(type)) {
    missCode(call.site.location);
    return true;
  }
  jvm::Methods methods = entryPointsOf(classes, type);
  if (isByHelper) keepOneOpen(methods);
  for (const jvm::Method* method : methods) {
    if (method->name == "open" && (isByHelper || takesOnly(*method, "Configuration")) &&
        !tryMethod(function, *method))
      missCode(method->location);
  }
  return true;
}

Value StateProbe::request(const jvm::Call& call) {
  const Location location = call.site.location;
  const Store store = storeIn(call.receiver);
  const Value handle = makeStore(Store::None, "org.apache.flink.api.common.state.State", location);
  if (call.name == "getBroadcastState" && store != Store::Operator) return handle;
  types::NamedState state = describe(call[0], location);
  if (store == Store::Operator && call.name == "getBroadcastState") {
    state.kind = StateKind::Broadcast;
  } else if (store == Store::Operator) {
    state.kind = call.name == "getUnionListState" ? StateKind::UnionList : StateKind::SplitList;
    if (!state.serializer->parts.empty()) state.serializer = state.serializer->parts[0].snapshot;
  } else {
    state.space =
        store == Store::Window && window ? window : snapshotFrom("VoidNamespaceSerializer");
  }
  state.isLazy = isLazy_;
  // Some record gets to a lazy request, whatever the branches around it.
  if (!isLazy_) addDoubts(state, runtime_.control);
  runtime_.noteChange({.undo = [this, index = found_.size()] { found_[index].isUndone = true; },
                       .doubt =
                           [this, index = found_.size()](Basis basis) {
                             if (!isLazy_) addDoubts(found_[index].state, basis);
                           }});
  found_.push_back({std::move(state)});
  return handle;
}

types::NamedState StateProbe::describe(Value value, Location call) {
  const std::optional<Descriptor> descriptor = descriptorIn(session_, value);
  if (!descriptor) return {.serializer = types::share({}), .location = call};
  types::NamedState state{.kind = descriptor->kind,
                          .location = descriptor->location ? descriptor->location : call};
  if (descriptor->name.isString()) state.name = runtime_.heap.text(descriptor->name);
  snapshots_.basis = runtime_.assumptions.merge(descriptor->basis, descriptor->name.basis);
  std::vector<SnapshotRef> parts;
  for (const Value type : descriptor->types) parts.push_back(snapshots_.ofValue(type));
  const Value length = descriptor->timeToLiveMillis;
  if (!length.isNull()) parts.back() = withTimeToLive(parts.back());
  if (length.isIntegral()) state.timeToLiveMillis = length.integer;
  state.serializer = snapshotFrom(state.kind == StateKind::List  ? "ListSerializer<$0>"
                                  : state.kind == StateKind::Map ? "MapSerializer<$0, $1>"
                                                                 : "$0",
                                  parts);
  addDoubts(state, snapshots_.basis);
  return state;
}

void StateProbe::declareBroadcast(Value descriptor, Location call) {
  found_.push_back({describe(descriptor, call)});
  found_.back().state.kind = StateKind::Broadcast;
}

void StateProbe::addDoubts(types::NamedState& state, Basis basis) const {
  for (std::string& id : runtime_.assumptions.ids(basis)) {
    if (std::ranges::count(state.doubts, id) == 0) state.doubts.push_back(std::move(id));
  }
}

void StateProbe::missCode(Location location) {
  if (!unseen_) unseen_ = location;
}

void StateProbe::finish(types::OperatorState& whole) {
  for (Found& one : found_) {
    // The side of a branch that leaves no doubt ends in an exception.
    if (one.isUndone && !one.state.isLazy && one.state.doubts.empty()) continue;
    const auto earlier = std::ranges::find_if(whole.states, [&](const types::NamedState& other) {
      return other.name == one.state.name && isKeyed(other.kind) == isKeyed(one.state.kind) &&
             (other.name || other.location == one.state.location);
    });
    if (earlier == whole.states.end()) {
      whole.states.push_back(std::move(one.state));
    } else if (serializerText(*earlier->serializer) != serializerText(*one.state.serializer) ||
               declarationText(*earlier) != declarationText(one.state)) {
      // Which of the two declarations holds is not known.
      missCode(one.state.location);
      earlier->serializer = types::share({});
    }
  }
  if (!unseen_) return;
  whole.isComplete = false;
  whole.unseenAt = *unseen_;
}

}  // namespace joblens::flink
