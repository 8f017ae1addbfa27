#include "models/flink/state/find_states.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "models/flink/connectors/connectors.h"
#include "models/flink/state/state_probe.h"
#include "models/notes.h"
#include "runtime/rehearsal.h"
#include "types/state/compatibility.h"
#include "types/state/snapshot_text.h"

namespace joblens::flink {
namespace {

using types::StateKind;

// In a serializer's text, $0 and $1 are the node's stateTypes, $2 is the key, and $3 the window.
struct StateRow {
  std::string_view name;
  StateKind kind;
  std::string_view serializer;
  std::string_view space = "VoidNamespaceSerializer";
};

constexpr StateRow kWindowTimers{"window-timers", StateKind::Timers, "TimerSerializer<$2, $3>"};
constexpr StateRow kEvictedContents{"window-contents", StateKind::List,
                                    "ListSerializer<StreamElementSerializer<$0>>", "$3"};
constexpr StateRow kMergedWindows{"merging-window-set", StateKind::List,
                                  "ListSerializer<TupleSerializer<$3, $3>>"};
constexpr std::string_view kPlainTimers = "TimerSerializer<$2, VoidNamespaceSerializer>";
constexpr std::string_view kBytes = "BytePrimitiveArraySerializer";

constexpr std::pair<Keeps, StateRow> kOperatorStates[] = {
    {Keeps::UserTimers, {"user-timers", StateKind::Timers, kPlainTimers}},
    {Keeps::RollingValue, {"_op_state", StateKind::Value, "$0"}},
    {Keeps::ReducedWindow, {"window-contents", StateKind::Reducing, "$0", "$3"}},
    {Keeps::AggregatedWindow, {"window-contents", StateKind::Aggregating, "$0", "$3"}},
    {Keeps::BufferedWindow, {"window-contents", StateKind::List, "ListSerializer<$0>", "$3"}},
    {Keeps::IntervalJoin,
     {"LEFT_BUFFER", StateKind::Map,
      "MapSerializer<LongSerializer, ListSerializer<BufferEntrySerializer<$0>>>"}},
    {Keeps::IntervalJoin,
     {"RIGHT_BUFFER", StateKind::Map,
      "MapSerializer<LongSerializer, ListSerializer<BufferEntrySerializer<$1>>>"}},
    {Keeps::IntervalJoin,
     {"CLEANUP_TIMER", StateKind::Timers, "TimerSerializer<$2, StringSerializer>"}},
    {Keeps::AsyncQueue,
     {"_async_wait_operator_state_", StateKind::SplitList, "StreamElementSerializer<$0>"}},
    {Keeps::Pattern,
     {"nfaStateName", StateKind::Value,
      "NFAStateSerializer<DeweyNumberSerializer, NodeIdSerializer<EventIdSerializer>, "
      "EventIdSerializer>"}},
    {Keeps::Pattern,
     {"eventQueuesStateName", StateKind::Map, "MapSerializer<LongSerializer, ListSerializer<$0>>"}},
    {Keeps::Pattern,
     {"sharedBuffer-events", StateKind::Map,
      "MapSerializer<EventIdSerializer, LockableTypeSerializer<$0>>"}},
    {Keeps::Pattern,
     {"sharedBuffer-events-count", StateKind::Map, "MapSerializer<LongSerializer, IntSerializer>"}},
    {Keeps::Pattern,
     {"sharedBuffer-entries-with-lockable-edges", StateKind::Map,
      "MapSerializer<NodeIdSerializer<EventIdSerializer>, LockableTypeSerializer<"
      "SharedBufferNodeSerializer<SharedBufferEdgeSerializer<"
      "NodeIdSerializer<EventIdSerializer>, DeweyNumberSerializer>>>>"}},
    {Keeps::Pattern, {"watermark-callbacks", StateKind::Timers, kPlainTimers}},
    {Keeps::Splits, {"SourceReaderState", StateKind::SplitList, kBytes}},
    {Keeps::WriterState, {"writer_raw_states", StateKind::SplitList, kBytes}},
    {Keeps::Committables, {"streaming_committer_raw_states", StateKind::SplitList, kBytes}},
};

// By the trigger's class. A trigger asks for its state when the first record comes.
constexpr std::pair<std::string_view, StateRow> kTriggerStates[] = {
    {"CountTrigger", {"count", StateKind::Reducing, "LongSerializer", "$3"}},
    {"ContinuousEventTimeTrigger", {"fire-time", StateKind::Reducing, "LongSerializer", "$3"}},
    {"ContinuousProcessingTimeTrigger", {"fire-time", StateKind::Reducing, "LongSerializer", "$3"}},
    {"ProcessingTimeoutTrigger", {"timeout", StateKind::Value, "LongSerializer", "$3"}},
    {"DeltaTrigger", {"last-element", StateKind::Value, "$0", "$3"}},
};

// Flink's classes that open what they hold in this field.
constexpr std::pair<std::string_view, std::string_view> kWrappers[] = {
    {"operators.AbstractUdfStreamOperator", "userFunction"},
    {"operators.SimpleOperatorFactory", "operator"},
};

// Triggers that wrap each other.
constexpr size_t kMostNestedTriggers = 8;

bool implements(jvm::Classes& classes, jvm::ClassId type, std::string_view name) {
  return classes.inherits(type, concat({"org.apache.flink.streaming.api.", name}));
}

// Gathers the states of one operator.
class OperatorStates {
 public:
  OperatorStates(Session& session, const chaining::StreamNode& node, const Transformation& origin,
                 SnapshotMaker& snapshots, StateProbe& probe)
      : runtime_(session.runtime),
        classes_(runtime_.classes),
        node_(node),
        origin_(origin),
        builtIn_(origin.builtIn),
        snapshots_(snapshots),
        probe_(probe) {}

  types::OperatorState find() && {
    for (size_t i = 0; i < 2; ++i)
      given_[i] = snapshots_.ofType(i < node_.stateTypes.size() ? node_.stateTypes[i] : nullptr);
    given_[2] = snapshots_.ofType(node_.keyType);
    const bool isWindow =
        builtIn_.keeps >= Keeps::ReducedWindow && builtIn_.keeps <= Keeps::BufferedWindow;
    if (isWindow) {
      addWindow();
    } else {
      addRows();
    }
    for (const Value descriptor : builtIn_.broadcasts)
      probe_.declareBroadcast(descriptor, node_.location);
    if (builtIn_.keeps >= Keeps::Splits) {
      nameConnector(builtIn_.subject);
    } else {
      addFunctions();
    }
    probe_.finish(state_);
    if (std::ranges::any_of(state_.states, types::isKeyed, &types::NamedState::kind))
      state_.key = given_[2];
    return std::move(state_);
  }

 private:
  void add(const StateRow& row, bool isLazy = false) {
    types::NamedState state{
        .name = std::string(row.name),
        .kind = row.kind,
        .serializer = snapshotFrom(row.serializer, given_),
        .space = row.kind < StateKind::Timers ? snapshotFrom(row.space, given_) : nullptr,
        .location = node_.location,
        .isBuiltIn = true,
        .isLazy = isLazy};
    if (row.kind == StateKind::Timers) {
      state.name = concat({"_timer_state/event_", row.name});
      state_.states.push_back(state);
      state.name = concat({"_timer_state/processing_", row.name});
    }
    if (std::ranges::count(state_.states, state.name, &types::NamedState::name) == 0)
      state_.states.push_back(std::move(state));
  }

  void addRows() {
    for (const auto& [keeps, row] : kOperatorStates) {
      if (keeps == builtIn_.keeps) add(row);
    }
  }

  const Shipment* partGivenTo(std::string_view call) const {
    const auto found = std::ranges::find(origin_.functions.rbegin(), origin_.functions.rend(), call,
                                         [](const Shipment& part) { return part.use.call; });
    return found != origin_.functions.rend() ? &*found : nullptr;
  }

  SnapshotRef windowOf(Value assigner) {
    if (!assigner.isObject()) return types::share({});
    const Value config = runtime_.heap.unknown({"config"}, {});
    if (const auto own = runtime_.invoker->invoke(assigner, "getWindowSerializer", {&config, 1}))
      return snapshots_.ofValue(*own);
    const jvm::ClassId type = runtime_.heap.classOf(assigner);
    if (classes_.unknownAncestor(type)) return types::share({});
    const bool isGlobal = implements(classes_, type, "windowing.assigners.GlobalWindows");
    return snapshotFrom(isGlobal ? "GlobalWindowSerializer" : "TimeWindowSerializer");
  }

  void addWindow() {
    const Value assigner = builtIn_.subject;
    probe_.window = given_[3] = windowOf(assigner);
    const Value slides = library::readNote(runtime_, assigner, kCountWindowNote);
    const bool evicts = partGivenTo("evictor") != nullptr || slides.truth();
    if (!evicts) addRows();
    given_[0] = snapshots_.ofType(builtIn_.input);
    if (evicts) add(kEvictedContents);
    add(kWindowTimers);
    if (!assigner.isObject()) return;
    if (implements(classes_, runtime_.heap.classOf(assigner),
                   "windowing.assigners.MergingWindowAssigner"))
      add(kMergedWindows);
    const Value environment = runtime_.heap.unknown({"environment"}, {});
    if (const Shipment* trigger = partGivenTo("trigger")) {
      addTrigger(trigger->use.value);
    } else if (slides.isBoolean()) {
      add(kTriggerStates[0].second, true);
    } else if (const auto own = runtime_.invoker->invoke(assigner, "getDefaultTrigger", {})) {
      addTrigger(*own);
    } else if (const auto old =
                   runtime_.invoker->invoke(assigner, "getDefaultTrigger", {&environment, 1})) {
      addTrigger(*old);
    }
  }

  void addTrigger(Value trigger) {
    for (size_t depth = 0; depth < kMostNestedTriggers && !trigger.isNull(); ++depth) {
      addFunction(trigger);
      if (!trigger.isObject()) return;
      for (const auto& [name, row] : kTriggerStates) {
        if (classes_.simpleName(runtime_.heap.classOf(trigger)) == name) add(row, true);
      }
      trigger = runtime_.heap.get(trigger.object(), "nestedTrigger");
    }
  }

  // After the library's class that it extends, else after its own.
  void nameConnector(Value connector) {
    const jvm::ClassId type = runtime_.heap.classOf(connector);
    if (!type) return;
    state_.connector = classes_[type].name;
    for (const jvm::ClassId ancestor : classes_.ancestors(type)) {
      const jvm::Class& each = classes_[ancestor];
      if (each.kind == jvm::ClassKind::Interface || each.name == "java.lang.Object") break;
      if (each.origin == jvm::Origin::User && !each.isDependency) continue;
      state_.connector = each.name;
      return;
    }
  }

  void miss(Location location) {
    state_.isComplete = false;
    if (!state_.unseenAt) state_.unseenAt = location ? location : node_.location;
  }

  void addFunctions() {
    bool isExplained = builtIn_.keeps != Keeps::Nothing || !builtIn_.broadcasts.empty();
    for (const Shipment& part : origin_.functions) {
      // Only an operator's main function is opened, and it comes first but for a window's.
      if (isOneOf(part.use.call,
                  {"trigger", "evictor", "window", "windowAll", "equalTo", "sideOutputLateData"}))
        continue;
      addFunction(part.use.value);
      isExplained |= node_.method == "transform" ||
                     stateOfFunction(runtime_, part.use.value, origin_.isKeyed) != State::No;
    }
    // Such as fromElements(), whose function is Flink's.
    if (isExplained || node_.state != State::Yes) return;
    state_.connector = concat({node_.method, "()"});
    state_.isComplete = false;
    // Only a source's state does not hold the job's records.
    if (node_.source == chaining::SourceKind::None) miss({});
  }

  void addFunction(Value function) {
    const DepthGuard guard(depth_, limits::kNesting, node_.location);
    if (!function.isObject()) return function.isUnknown() ? miss({}) : void();
    const jvm::ClassId type = runtime_.heap.classOf(function);
    const Location location = runtime_.heap[function.object()].location;
    if (runtime_.heap[function.object()].label == kConnectorsOperator) {
      state_.connector = node_.name;
      state_.isComplete = false;
      return;
    }
    if (classes_.unknownAncestor(type) || runtime_.assumptions.hasRivals(function.basis))
      miss(location);
    if (implements(classes_, type, "checkpoint.ListCheckpointed")) {
      state_.states.push_back({.name = "_default_",
                               .kind = StateKind::SplitList,
                               .serializer = types::share({.serializer = "JavaSerializer"}),
                               .location = location});
    }
    if (std::ranges::any_of(classes_.ancestors(type), [&](auto id) { return hidesState(id); })) {
      nameConnector(function);
      state_.isComplete = false;
      // It saves whatever its subclass takes for a transaction.
      if (state_.connector.ends_with(".TwoPhaseCommitSinkFunction")) miss(location);
    }
    if (classes_[type].origin == jvm::Origin::User && classes_[type].kind != jvm::ClassKind::Lambda)
      probe_.run(function, node_.source != chaining::SourceKind::None);
    for (const auto& [wrapper, field] : kWrappers) {
      if (!implements(classes_, type, wrapper)) continue;
      const Value wrapped = runtime_.heap.get(function.object(), field);
      if (wrapped.isNull()) miss(location);
      addFunction(wrapped);
    }
  }

  // A library class that declares state of its own, or may.
  bool hidesState(jvm::ClassId id) {
    const jvm::Class& type = classes_[id];
    if (type.origin != jvm::Origin::Library || type.kind == jvm::ClassKind::Interface) return false;
    return implements(classes_, id, "checkpoint.CheckpointedFunction") ||
           ((implements(classes_, id, "operators.StreamOperator") ||
             implements(classes_, id, "operators.StreamOperatorFactory")) &&
            !isOneOf(classes_.simpleName(id),
                     {"AbstractStreamOperator", "AbstractStreamOperatorV2"}));
  }

  jvm::Runtime& runtime_;
  jvm::Classes& classes_;
  const chaining::StreamNode& node_;
  const Transformation& origin_;
  const BuiltInState& builtIn_;
  SnapshotMaker& snapshots_;
  StateProbe& probe_;
  std::array<SnapshotRef, 4> given_;
  types::OperatorState state_;
  size_t depth_ = 0;
};

// What is worked out once for all operators.
struct Indexes {
  StateReachFinder reach;
  SubclassIndex subclasses;
};

// Empty where the job's code cannot be run that far.
std::optional<types::OperatorState> rehearseOperator(Session& session, Job& job, size_t node,
                                                     const Transformation& origin,
                                                     Indexes& indexes) {
  SnapshotMaker snapshots(session, job.streamGraph.serializers, indexes.subclasses);
  StateProbe probe(session, snapshots, indexes.reach);
  const jvm::Rehearsal rehearsal(session.runtime);
  session.stateProbe = &probe;
  std::optional<types::OperatorState> found;
  try {
    found = OperatorStates(session, job.streamGraph.nodes[node], origin, snapshots, probe).find();
  } catch (const jvm::Thrown&) {
    found.reset();
  } catch (const jvm::ProgramExit&) {
    found.reset();
  } catch (const BadInput&) {
    found.reset();
  } catch (const LimitExceeded&) {
    found.reset();
  }
  session.stateProbe = nullptr;
  // What the job's own code declares pays for Kryo as a window's contents do.
  for (const TypeRef& type : snapshots.stated) {
    if (found && !kryoParts(type, job.streamGraph.serializers).empty())
      job.streamGraph.nodes[node].stateTypes.push_back(type);
  }
  return found;
}

void listCustomSerializers(jvm::Runtime& runtime, const types::NamedState& state) {
  for (const types::Snapshot* part : flatten(*state.serializer)) {
    if (!part->is(types::Encoding::Custom)) continue;
    runtime.assumptions.add(
        {.id = types::assumptionAbout(*part),
         .kind = AssumptionKind::Class,
         .message = Message("state.assume.custom", {{"class", part->serializer}}),
         .location = state.location,
         .assumed = std::string(types::kCompatible),
         .choices = {std::string(types::kCompatible), "incompatible"}});
  }
}

void findStatesOf(Session& session, Job& job, const Submitted& submitted, Indexes& indexes) {
  jvm::Runtime& runtime = session.runtime;
  const std::vector<std::string> doubts = runtime.assumptions.ids(submitted.serializerBasis);
  bool hasPojo = false;
  for (size_t index = 0; index < submitted.origins.size(); ++index) {
    chaining::StreamNode& node = job.streamGraph.nodes[index];
    if (node.role == chaining::Role::Opaque) continue;
    const Transformation& origin = session[submitted.origins[index]];
    // A function that shows no state in its own class may have a helper ask for some.
    if (node.state == State::No && origin.isKeyed && !origin.functions.empty() &&
        origin.builtIn.keeps == Keeps::Nothing)
      node.state = State::Unknown;
    if (node.state == State::No) continue;
    std::optional<types::OperatorState> found =
        rehearseOperator(session, job, index, origin, indexes);
    if (!found) continue;
    // Only a keyed function of the input is in doubt for no reason that running it leaves open.
    if (node.state == State::Unknown && (!origin.isKeyed || origin.functions.empty()) &&
        found->isComplete) {
      found->isComplete = false;
      found->unseenAt = node.location;
    }
    if (found->isComplete && found->states.empty() && node.state == State::Unknown) {
      node.state = State::No;
      continue;
    }
    for (types::NamedState& state : found->states) {
      if (state.doubts.empty() && !state.isLazy) node.state = State::Yes;
      state.doubts.insert(state.doubts.end(), doubts.begin(), doubts.end());
      listCustomSerializers(runtime, state);
      hasPojo = hasPojo || hasPart(*state.serializer, types::Encoding::Pojo);
    }
    node.states = std::make_shared<const types::OperatorState>(std::move(*found));
  }
  if (hasPojo) job.inputClasses = indexes.subclasses.inputClasses();
}

}  // namespace

void findStates(Session& session) {
  jvm::Runtime& runtime = session.runtime;
  if (runtime.invoker == nullptr || !runtime.listClasses) return;
  // What the cluster's code calls says nothing about the job's graph.
  const size_t diagnostics = runtime.diagnostics.all().size();
  const ReleaseSet fitting = runtime.fittingReleases;
  runtime.rehearsesInFull = true;
  Indexes indexes{StateReachFinder(runtime), SubclassIndex(runtime)};
  for (size_t index = 0; index < session.submitted.size(); ++index) {
    if (!session.jobs[index].streamGraph.isBatch)
      findStatesOf(session, session.jobs[index], session.submitted[index], indexes);
  }
  runtime.rehearsesInFull = false;
  runtime.diagnostics.all().resize(diagnostics);
  runtime.fittingReleases = fitting;
}

chaining::Backend backendNamed(std::string_view name) {
  const std::string text = toLower(name);
  if (contains(text, "rocksdb")) return chaining::Backend::RocksDb;
  const bool isHeap = containsAny(
      text, {"hashmap", "jobmanager", "filesystem", "fsstatebackend", "memorystatebackend"});
  return isHeap ? chaining::Backend::Heap : chaining::Backend::Other;
}

chaining::Backend backendOf(jvm::Runtime& runtime, const Environment& environment) {
  if (environment.backend.basis || environment.entries.basis) return chaining::Backend::Unset;
  if (environment.backend.value != chaining::Backend::Unset) return environment.backend.value;
  chaining::Backend backend = chaining::Backend::Unset;
  for (const library::ConfigurationEntry& entry : environment.entries.value) {
    if (!isOneOf(entry.key, {"state.backend", "state.backend.type"})) continue;
    const bool isSure = entry.value.isString() && !entry.value.basis;
    backend = isSure ? backendNamed(runtime.heap.text(entry.value)) : chaining::Backend::Unset;
  }
  return backend;
}

}  // namespace joblens::flink
