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

Value openWindow(Step& step, Value assigner, Shipments pending) {
  const bool isAll = step.name.ends_with("All");
  return step.wrap(isAll ? "AllWindowedStream" : "WindowedStream",
                   {.kind = HandleKind::Windowed,
                    .first = isAll ? step.keyBy(step.self.first) : step.self.first,
                    .pending = std::move(pending),
                    .subject = assigner,
                    .isAllWindow = isAll});
}

Value windowByAssigner(Step& step) { return openWindow(step, step[0], {step.keep(0)}); }

Value windowByCount(Step& step) {
  return openWindow(step, builtInAssigner(step, "GlobalWindows"), {});
}

Value windowByTime(Step& step) {
  const bool byClock =
      step.environment().options.read(Option::TimeCharacteristic).is("ProcessingTime");
  return openWindow(
      step,
      builtInAssigner(step, concat({step.size() > 1 ? "Sliding" : "Tumbling",
                                    byClock ? "Processing" : "Event", "TimeWindows"})),
      {});
}

Value keepForWindow(Step& step) {
  if (step.name == "trigger" && step.self.kind == HandleKind::Windowed) checkTrigger(step, step[0]);
  step.self.pending.push_back(step.keep(0));
  return step.call.receiver;
}

Value allowLateness(Step& step) {
  if (step.fixedMilliseconds(0).value_or(0) < 0)
    step.reject(kIllegalArgument, "The allowed lateness cannot be negative.");
  return step.call.receiver;
}

void rejectRichAggregation(Step& step) {
  if (!step.is(0, "api.common.functions.RichFunction")) return;
  const bool isAlone = !step.isFunction(1);
  if (step.name == "aggregate") {
    step.reject(kUnsupported, isAlone ? "This aggregation function cannot be a RichFunction."
                                      : "This aggregate function cannot be a RichFunction.");
  } else if (step.name == "reduce") {
    step.reject(kUnsupported,
                isAlone ? "ReduceFunction of reduce can not be a RichFunction. Please use "
                          "reduce(ReduceFunction, WindowFunction) instead."
                        : "ReduceFunction of … can not be a RichFunction.");
  }
}

// An all-window's overloads differ: some are named after the assigner, and the rest get a text
// with JVM hashes in it.
bool isNamedAfterAssigner(const Step& step) {
  if (!step.self.isAllWindow) return true;
  const bool hasProcessFunction =
      step.is(1, "streaming.api.functions.windowing.ProcessAllWindowFunction");
  if (step.name == "aggregate") return hasProcessFunction;
  return step.name != "process" && step.name != "apply" && !hasProcessFunction;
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

Value applyToWindow(Step& step) {
  rejectRichAggregation(step);
  const bool isBuiltIn = !isOneOf(step.name, {"reduce", "aggregate", "process", "apply"});
  const std::string name = assignerName(step);
  const Stream stream = addWindowOperator(
      step, step.self.first,
      isNamedAfterAssigner(step) ? name : concat({"TriggerWindow(", name, ", …)"}),
      isBuiltIn ? Shipments() : step.cleanAll());
  if (step.name == "apply" || step.isFunction(1))
    noteErasure(step, step.isFunction(1) ? 1 : 0, stream);
  if (step.self.isAllWindow) step.forceNonParallel(stream);
  return step.wrapOperator(stream);
}

Value startJoin(Step& step) {
  return step.wrap(step.text, {HandleKind::Join, step.self.first, step.stream(0)});
}

// Each stage of a join is an object of a class nested in the last one's.
Value continueJoin(Step& step) {
  Handle next = step.self;
  next.pending.push_back(step.name == "where" || step.name == "equalTo" ? step.clean(0)
                                                                        : step.keep(0));
  if (step.name == "window") next.subject = step[0];
  rejectErasure(step, 0);
  const std::string& current =
      step.runtime.classes[step.runtime.heap.classOf(step.call.receiver)].name;
  const std::string_view outer =
      afterLast(std::string_view(current).substr(0, current.find('$')), ".");
  return step.wrap(concat({outer, step.text}), std::move(next));
}

// Both inputs are tagged and united, and one keyed window does the rest.
Value finishJoin(Step& step) {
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
  const Stream stream =
      addWindowOperator(step, step.keyBy(united), assignerName(step), std::move(functions));
  const Value result = step.wrapOperator(stream);
  step.session[stream.id].node.configurable =
      step.name == "with" || step.has(traits::kJoinsReturnAnOperator);
  return result;
}

Value openPartitionWindow(Step& step) {
  return step.wrap(
      step.self.first.isKeyed ? "KeyedPartitionWindowedStream" : "NonKeyedPartitionWindowedStream",
      {HandleKind::PartitionWindowed, step.self.first});
}

Value applyToPartition(Step& step) {
  const Stream input = step.self.first;
  Shipments functions = step.isFunction(0) ? Shipments{step.clean(0)} : Shipments{};
  if (input.isKeyed && step.name != "sortPartition") {
    step.self.subject = builtInAssigner(step, "GlobalWindows");
    step.runtime.heap[step.self.subject.object()].label = kEndOfStreamWindows;
    return step.wrapOperator(addWindowOperator(step, input, "GlobalWindows", std::move(functions)));
  }
  const Stream stream = step.addOperator(
      {input}, {concat({input.isKeyed ? "Keyed" : "", step.text}), std::move(functions), State::No,
                step.name == "mapPartition" ? Strategy::Never : step.defaultStrategy()});
  step.inheritParallelism(stream, input);
  step.session[stream.id].node.parallelismConfigured = true;
  demandAsyncState(step, input, false);
  // It sorts by itself, in any mode.
  step.session[stream.id].isKeyed = false;
  step.session[stream.id].waitsForEnd = true;
  return step.wrapOperator(stream);
}

constexpr Method kWindowOpeners[] = {
    {"window windowAll", windowByAssigner},     {"countWindow countWindowAll", windowByCount},
    {"timeWindow timeWindowAll", windowByTime}, {"join", startJoin, "JoinedStreams"},
    {"coGroup", startJoin, "CoGroupedStreams"}, {"fullWindowPartition", openPartitionWindow},
};

constexpr Method kWindowMethods[] = {
    {"reduce aggregate process apply sum min max minBy maxBy", applyToWindow},
    {"trigger evictor", keepForWindow},
    {"sideOutputLateData", cleanForOperator},
    {"allowedLateness", allowLateness, "", Effect::Neutral},
    {"enableAsyncState", returnReceiver, "", Effect::Neutral},
    {"getInputType", returnType, "", Effect::Neutral},
    {"getExecutionEnvironment", returnEnvironment, "", Effect::Neutral},
};

constexpr Method kJoinMethods[] = {
    {"where", continueJoin, "$Where"},
    {"equalTo", continueJoin, "$Where$EqualTo"},
    {"window trigger evictor", continueJoin, "$WithWindow"},
    {"allowedLateness", returnReceiver, "", Effect::Neutral},
    {"apply with", finishJoin},
};

constexpr Method kPartitionMethods[] = {
    {"mapPartition", applyToPartition, "MapPartition"},
    {"reduce", applyToPartition, "PartitionReduce"},
    {"aggregate", applyToPartition, "PartitionAggregate"},
    {"sortPartition", applyToPartition, "SortPartition"},
};

constexpr MethodTable kWindowTables[] = {{HandleKind::Stream, kWindowOpeners},
                                         {HandleKind::Windowed, kWindowMethods},
                                         {HandleKind::Join, kJoinMethods},
                                         {HandleKind::PartitionWindowed, kPartitionMethods}};

}  // namespace

const Area kWindowArea{kWindowTables};

}  // namespace joblens::flink
