// Keyed windows, all-windows, window joins and full-partition windows.
#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/methods.h"

namespace joblens::flink {
namespace {

std::string assignerName(const Step& step) {
  jvm::Runtime& runtime = step.runtime;
  const Value assigner = step.self.subject;
  runtime.assumptions.rely(basisOf(runtime, assigner, step.location()));
  const jvm::ClassId type = runtime.heap.classOf(assigner);
  if (assigner.isObject() && runtime.classes[type].isAbstract)
    step.session.unmodelled(runtime.classes.simpleName(type),
                            runtime.heap[assigner.object()].location);
  return type ? std::string(runtime.classes.simpleName(type)) : "Window";
}

enum class Scope : uint8_t { Key, All };

Value openWindow(Step& step, Scope scope, Value assigner, Shipments pending) {
  const bool isAll = scope == Scope::All;
  return step.wrap(isAll ? "AllWindowedStream" : "WindowedStream",
                   {.kind = HandleKind::Windowed,
                    .first = isAll ? step.keyBy(step.self.first) : step.self.first,
                    .pending = std::move(pending),
                    .subject = assigner,
                    .isAllWindow = isAll});
}

template <Scope kScope>
Value windowByAssigner(Step& step) {
  return openWindow(step, kScope, step[0], {step.keep(0)});
}

template <Scope kScope>
Value windowByCount(Step& step) {
  return openWindow(step, kScope, builtInAssigner(step, "GlobalWindows"), {});
}

template <Scope kScope>
Value windowByTime(Step& step) {
  const bool byClock =
      step.environment().options.read(Option::TimeCharacteristic).is("ProcessingTime");
  return openWindow(
      step, kScope,
      builtInAssigner(step, concat({step.size() > 1 ? "Sliding" : "Tumbling",
                                    byClock ? "Processing" : "Event", "TimeWindows"})),
      {});
}

Value keepForWindow(Step& step) {
  const Shipment part = step.keep(0);
  step.changeReceiver().pending.push_back(part);
  return step.call.receiver;
}

Value setTrigger(Step& step) {
  checkTrigger(step, step[0]);
  return keepForWindow(step);
}

Value allowLateness(Step& step) {
  if (step.fixedMilliseconds(0).value_or(0) < 0)
    step.reject(kIllegalArgument, "The allowed lateness cannot be negative.");
  return step.call.receiver;
}

Stream addWindowOperator(Step& step, Stream input, std::string name, Shipments functions) {
  functions.insert(functions.end(), step.self.pending.begin(), step.self.pending.end());
  const Stream stream =
      step.addOperator({input}, {std::move(name), std::move(functions), State::Yes});
  step.session[stream.id].waitsForEnd =
      step.self.subject.isObject() &&
      step.runtime.heap[step.self.subject.object()].label == kEndOfStreamWindows;
  return stream;
}

// An all-window's overloads differ: some are named after the assigner, and the rest get a text
// with JVM hashes in it.
struct WindowFunction {
  bool namesAllWindow = true;
  // It is the user's, and so is cleaned.
  bool isGiven = true;
  // The first argument emits into a Collector.
  bool collects = false;
};

Value applyToWindow(Step& step, WindowFunction function) {
  const std::string name = assignerName(step);
  const bool isNamed = !step.self.isAllWindow || function.namesAllWindow;
  const Stream stream = addWindowOperator(step, step.self.first,
                                          isNamed ? name : concat({"TriggerWindow(", name, ", …)"}),
                                          function.isGiven ? step.cleanAll() : Shipments());
  if (function.collects || step.isFunction(1))
    noteErasure(step, step.isFunction(1) ? 1 : 0, stream);
  if (step.self.isAllWindow) step.forceNonParallel(stream);
  return step.wrapOperator(stream);
}

constexpr std::string_view kRichFunction = "api.common.functions.RichFunction";
constexpr std::string_view kProcessAllWindow =
    "streaming.api.functions.windowing.ProcessAllWindowFunction";

Value reduceWindow(Step& step) {
  if (step.is(0, kRichFunction)) {
    step.reject(kUnsupported,
                step.isFunction(1)
                    ? "ReduceFunction of … can not be a RichFunction."
                    : "ReduceFunction of reduce can not be a RichFunction. Please use "
                      "reduce(ReduceFunction, WindowFunction) instead.");
  }
  return applyToWindow(step, {.namesAllWindow = !step.is(1, kProcessAllWindow)});
}

Value aggregateWindow(Step& step) {
  if (step.is(0, kRichFunction)) {
    step.reject(kUnsupported, step.isFunction(1)
                                  ? "This aggregate function cannot be a RichFunction."
                                  : "This aggregation function cannot be a RichFunction.");
  }
  return applyToWindow(step, {.namesAllWindow = step.is(1, kProcessAllWindow)});
}

Value processWindow(Step& step) { return applyToWindow(step, {.namesAllWindow = false}); }

Value applyWindowFunction(Step& step) {
  return applyToWindow(step, {.namesAllWindow = false, .collects = true});
}

Value aggregateWindowField(Step& step) { return applyToWindow(step, {.isGiven = false}); }

Value startJoin(Step& step) {
  return step.wrap(step.text, {HandleKind::Join, step.self.first, step.stream(0)});
}

// Each stage of a join is an object of a class nested in the last one's.
Value continueJoin(Step& step, const Shipment& part) {
  Handle next = step.self;
  next.pending.push_back(part);
  rejectErasure(step, 0);
  const std::string& current =
      step.runtime.classes[step.runtime.heap.classOf(step.call.receiver)].name;
  const std::string_view outer =
      afterLast(std::string_view(current).substr(0, current.find('$')), ".");
  return step.wrap(concat({outer, step.text}), std::move(next));
}

Value setJoinKey(Step& step) { return continueJoin(step, step.clean(0)); }
Value setJoinWindowPart(Step& step) { return continueJoin(step, step.keep(0)); }

Value setJoinWindow(Step& step) {
  step.self.subject = step[0];
  return setJoinWindowPart(step);
}

// Both inputs are tagged and united, and one keyed window does the rest.
Stream addJoin(Step& step) {
  rejectErasure(step, 0);
  Shipments functions{step.clean(0)};
  const auto tagged = [&](Stream input) {
    const Stream stream = step.addOperator({input}, {"Map"});
    demandAsyncState(step, input, false);
    step.inheritParallelism(stream, input);
    return stream;
  };
  const Stream left = tagged(step.self.first);
  const Stream right = tagged(step.self.second);
  const Stream united = step.route(Shape::Union, left);
  step.session[united.id].inputs.push_back(right.id);
  return addWindowOperator(step, step.keyBy(united), assignerName(step), std::move(functions));
}

Value finishJoinAsOperator(Step& step) { return step.wrapOperator(addJoin(step)); }

Value finishJoin(Step& step) {
  const Stream stream = addJoin(step);
  const Value result = step.wrapOperator(stream);
  step.session[stream.id].node.configurable = step.has(traits::kJoinsReturnAnOperator);
  return result;
}

Value openPartitionWindow(Step& step) {
  return step.wrap(
      step.self.first.isKeyed ? "KeyedPartitionWindowedStream" : "NonKeyedPartitionWindowedStream",
      {HandleKind::PartitionWindowed, step.self.first});
}

Shipments partitionFunction(const Step& step) {
  return step.isFunction(0) ? Shipments{step.clean(0)} : Shipments{};
}

Value addPartitionOperator(Step& step, Strategy strategy) {
  const Stream input = step.self.first;
  const Stream stream =
      step.addOperator({input}, {concat({input.isKeyed ? "Keyed" : "", step.text}),
                                 partitionFunction(step), State::No, strategy});
  step.inheritParallelism(stream, input);
  step.session[stream.id].node.parallelismConfigured = true;
  demandAsyncState(step, input, false);
  // It sorts by itself, in any mode.
  step.session[stream.id].isKeyed = false;
  step.session[stream.id].waitsForEnd = true;
  return step.wrapOperator(stream);
}

// A key's partition is a window that ends with the input.
Value applyToKeyedPartition(Step& step) {
  Shipments functions = partitionFunction(step);
  step.self.subject = endOfStreamAssigner(step);
  return step.wrapOperator(
      addWindowOperator(step, step.self.first, "GlobalWindows", std::move(functions)));
}

Value sortPartition(Step& step) { return addPartitionOperator(step, step.defaultStrategy()); }

Value mapPartition(Step& step) {
  return step.self.first.isKeyed ? applyToKeyedPartition(step)
                                 : addPartitionOperator(step, Strategy::Never);
}

Value foldPartition(Step& step) {
  return step.self.first.isKeyed ? applyToKeyedPartition(step)
                                 : addPartitionOperator(step, step.defaultStrategy());
}

constexpr Method kWindowOpeners[] = {
    {"window", windowByAssigner<Scope::Key>},     {"windowAll", windowByAssigner<Scope::All>},
    {"countWindow", windowByCount<Scope::Key>},   {"countWindowAll", windowByCount<Scope::All>},
    {"timeWindow", windowByTime<Scope::Key>},     {"timeWindowAll", windowByTime<Scope::All>},
    {"join", startJoin, "JoinedStreams"},         {"coGroup", startJoin, "CoGroupedStreams"},
    {"fullWindowPartition", openPartitionWindow},
};

constexpr Method kWindowMethods[] = {
    {"reduce", reduceWindow},
    {"aggregate", aggregateWindow},
    {"process", processWindow},
    {"apply", applyWindowFunction},
    {"sum min max minBy maxBy", aggregateWindowField},
    {"trigger", setTrigger},
    {"evictor", keepForWindow},
    {"sideOutputLateData", cleanForOperator},
    {"allowedLateness", allowLateness, "", Effect::Neutral},
    {"enableAsyncState", returnReceiver, "", Effect::Neutral},
    {"getInputType", returnType, "", Effect::Neutral},
    {"getExecutionEnvironment", returnEnvironment, "", Effect::Neutral},
};

constexpr Method kJoinMethods[] = {
    {"where", setJoinKey, "$Where"},
    {"equalTo", setJoinKey, "$Where$EqualTo"},
    {"window", setJoinWindow, "$WithWindow"},
    {"trigger evictor", setJoinWindowPart, "$WithWindow"},
    {"allowedLateness", returnReceiver, "", Effect::Neutral},
    {"apply", finishJoin},
    {"with", finishJoinAsOperator},
};

constexpr Method kPartitionMethods[] = {
    {"mapPartition", mapPartition, "MapPartition"},
    {"reduce", foldPartition, "PartitionReduce"},
    {"aggregate", foldPartition, "PartitionAggregate"},
    {"sortPartition", sortPartition, "SortPartition"},
};

constexpr MethodTable kWindowTables[] = {{HandleKind::Stream, kWindowOpeners},
                                         {HandleKind::Windowed, kWindowMethods},
                                         {HandleKind::Join, kJoinMethods},
                                         {HandleKind::PartitionWindowed, kPartitionMethods}};

}  // namespace

const Area kWindowArea{kWindowTables};

}  // namespace joblens::flink
