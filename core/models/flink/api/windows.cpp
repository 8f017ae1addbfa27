// Keyed windows, all-windows, window joins and full-partition windows.
#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/methods.h"
#include "models/flink/typing/operator_types.h"
#include "models/notes.h"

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
                    .first = isAll ? step.keyByConstant(step.self.first) : step.self.first,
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
  const Value assigner = builtInAssigner(step, "GlobalWindows");
  library::writeNote(step.runtime, assigner, kCountWindowNote, Value::ofBoolean(step.size() > 1));
  return openWindow(step, kScope, assigner, {});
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

// What a window keeps in state, and what it emits.
struct WindowTypes {
  TypeRef contents;
  Output output;
  Keeps keeps = Keeps::BufferedWindow;
};

Stream addWindowOperator(Step& step, Stream input, std::string name, Shipments functions,
                         WindowTypes types) {
  demandSerializer(step, types.contents);
  demandSerializer(step, step.session[input.id].node.keyType);
  functions.insert(functions.end(), step.self.pending.begin(), step.self.pending.end());
  const Stream stream = step.addOperator(
      {input}, {std::move(name), std::move(functions), State::Yes}, std::move(types.output));
  step.session[stream.id].node.stateTypes = {types.contents};
  if (!step.environment().options.peek(Option::TimeCharacteristic).is("IngestionTime"))
    step.session[stream.id].assigner = step.self.subject;
  step.session[stream.id].builtIn = {types.keeps, step.self.subject,
                                     step.session[input.id].node.outputType};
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
};

// The result of the window function at `index`, which takes records of the type `input`.
Output windowOutput(const Step& step, size_t index, const TypeRef& input) {
  return outputOf(step, index, {input},
                  step.self.isAllWindow ? OnErasure::Reject : OnErasure::AwaitReturns);
}

// A second function may finish what a reducer or an aggregate gives.
WindowTypes reducedTypes(const Step& step) {
  const TypeRef input = inputType(step, step.self.first);
  return {input, step.isFunction(1) ? windowOutput(step, 1, input) : Output{input},
          Keeps::ReducedWindow};
}

WindowTypes aggregatedTypes(const Step& step) {
  constexpr std::string_view kAggregate = "api.common.functions.AggregateFunction";
  const types::InputTypes input{inputType(step, step.self.first)};
  const bool hasSecond = step.isFunction(1);
  if (TypeRef stated = statedType(step))
    return {settle(step, typeIn(step.session, step[hasSecond ? 2 : 1])),
            {std::move(stated)},
            Keeps::AggregatedWindow};
  const Output accumulator = resultOf(step, 0, {kAggregate, 0, 1}, input, OnErasure::Reject);
  const Output result = resultOf(step, 0, {kAggregate, 0, 2}, input, OnErasure::Reject);
  return {accumulator.type, hasSecond ? windowOutput(step, 1, result.type) : result,
          Keeps::AggregatedWindow};
}

WindowTypes bufferedTypes(const Step& step) {
  const TypeRef input = inputType(step, step.self.first);
  return {input, windowOutput(step, 0, input)};
}

Value applyToWindow(Step& step, WindowFunction function, WindowTypes types) {
  const std::string name = assignerName(step);
  const bool isNamed = !step.self.isAllWindow || function.namesAllWindow;
  const Stream stream = addWindowOperator(
      step, step.self.first, isNamed ? name : concat({"TriggerWindow(", name, ", …)"}),
      function.isGiven ? step.cleanAll() : Shipments(), std::move(types));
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
  return applyToWindow(step, {.namesAllWindow = !step.is(1, kProcessAllWindow)},
                       reducedTypes(step));
}

Value aggregateWindow(Step& step) {
  if (step.is(0, kRichFunction)) {
    step.reject(kUnsupported, step.isFunction(1)
                                  ? "This aggregate function cannot be a RichFunction."
                                  : "This aggregation function cannot be a RichFunction.");
  }
  return applyToWindow(step, {.namesAllWindow = step.is(1, kProcessAllWindow)},
                       aggregatedTypes(step));
}

Value applyWindowFunction(Step& step) {
  return applyToWindow(step, {.namesAllWindow = false}, bufferedTypes(step));
}

template <Aggregation kAggregation>
Value aggregateWindowField(Step& step) {
  const TypeRef input = inputType(step, step.self.first);
  checkAggregation(step, input, kAggregation);
  return applyToWindow(step, {.isGiven = false}, {input, {input}, Keeps::ReducedWindow});
}

Value startJoin(Step& step) {
  return step.wrap(step.text, {HandleKind::Join, step.self.first, step.stream(0)});
}

// Each stage of a join is an object of a class nested in the last one's.
Value continueJoin(Step& step, const Shipment& part) {
  Handle next = step.self;
  next.pending.push_back(part);
  const std::string& current =
      step.runtime.classes[step.runtime.heap.classOf(step.call.receiver)].name;
  const std::string_view outer =
      afterLast(std::string_view(current).substr(0, current.find('$')), ".");
  return step.wrap(concat({outer, step.text}), std::move(next));
}

Value setFirstJoinKey(Step& step) {
  step.self.keyType = selectedKey(step, 0, step.self.first);
  return continueJoin(step, step.clean(0));
}

Value setSecondJoinKey(Step& step) {
  demandEqual(step, step.self.keyType, selectedKey(step, 0, step.self.second), kIllegalArgument,
              "The keys for the two inputs are not equal: first key = {} , second key = {}",
              "types.key-mismatch");
  return continueJoin(step, step.clean(0));
}

Value setJoinWindowPart(Step& step) { return continueJoin(step, step.keep(0)); }

Value setJoinWindow(Step& step) {
  step.self.subject = step[0];
  return setJoinWindowPart(step);
}

// Both inputs are tagged and united, and one keyed window does the rest.
Stream addJoin(Step& step) {
  const types::InputTypes inputs{inputType(step, step.self.first),
                                 inputType(step, step.self.second)};
  Output output = outputOf(step, 0, inputs, OnErasure::Reject);
  const TypeRef either = compose(types::Category::TaggedUnion, {inputs.first, inputs.second});
  Shipments functions{step.clean(0)};
  const auto tagged = [&](Stream input) {
    const Stream stream = step.addOperator({input}, {"Map"}, {either});
    demandAsyncState(step, input, false);
    step.inheritParallelism(stream, input);
    return stream;
  };
  const Stream left = tagged(step.self.first);
  const Stream right = tagged(step.self.second);
  const Stream united = step.route(Shape::Union, left);
  step.session[united.id].inputs.push_back(right.id);
  const TypeRef key = step.self.keyType ? step.self.keyType : types::unknownType();
  return addWindowOperator(step, step.keyBy(united, key), assignerName(step), std::move(functions),
                           {either, std::move(output)});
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

Value addPartitionOperator(Step& step, Strategy strategy, Output output) {
  const Stream input = step.self.first;
  const Stream stream = step.addOperator({input},
                                         {concat({input.isKeyed ? "Keyed" : "", step.text}),
                                          partitionFunction(step), State::No, strategy},
                                         std::move(output));
  step.inheritParallelism(stream, input);
  step.session[stream.id].node.parallelismConfigured = true;
  demandAsyncState(step, input, false);
  // It sorts by itself, in any mode.
  step.session[stream.id].isKeyed = false;
  step.session[stream.id].waitsForEnd = true;
  return step.wrapOperator(stream);
}

// A key's partition is a window that ends with the input.
Value applyToKeyedPartition(Step& step, WindowTypes types) {
  Shipments functions = partitionFunction(step);
  step.self.subject = endOfStreamAssigner(step);
  return step.wrapOperator(addWindowOperator(step, step.self.first, "GlobalWindows",
                                             std::move(functions), std::move(types)));
}

Value sortPartition(Step& step) {
  return addPartitionOperator(step, step.defaultStrategy(), {inputType(step, step.self.first)});
}

Value mapPartition(Step& step) {
  WindowTypes types = bufferedTypes(step);
  return step.self.first.isKeyed
             ? applyToKeyedPartition(step, std::move(types))
             : addPartitionOperator(step, Strategy::Never, std::move(types.output));
}

template <WindowTypes (*kTypes)(const Step&)>
Value foldPartition(Step& step) {
  WindowTypes types = kTypes(step);
  return step.self.first.isKeyed
             ? applyToKeyedPartition(step, std::move(types))
             : addPartitionOperator(step, step.defaultStrategy(), std::move(types.output));
}

// The Scala API calls constructors in place of window(), join() and coGroup().
template <Scope kScope>
Value constructWindowed(Step& step) {
  step.self.first = step.stream(0);
  const Value opened = openWindow(step, kScope, step[1], {step.keep(1)});
  return attachHandle(step.runtime, step.call.receiver, *handleOf(step.runtime, opened));
}

Value constructJoin(Step& step) {
  return attachHandle(step.runtime, step.call.receiver,
                      {HandleKind::Join, step.stream(0), step.stream(1)});
}

constexpr StaticMethod kWindowConstructors[] = {
    {"streaming.api.datastream.WindowedStream", {"<init>", constructWindowed<Scope::Key>}},
    {"streaming.api.datastream.AllWindowedStream", {"<init>", constructWindowed<Scope::All>}},
    {"streaming.api.datastream.JoinedStreams", {"<init>", constructJoin}},
    {"streaming.api.datastream.CoGroupedStreams", {"<init>", constructJoin}},
};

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
    {"process apply", applyWindowFunction},
    {"sum", aggregateWindowField<Aggregation::Sum>},
    {"min max minBy maxBy", aggregateWindowField<Aggregation::Extreme>},
    {"trigger", setTrigger},
    {"evictor", keepForWindow},
    {"sideOutputLateData", cleanForOperator},
    {"allowedLateness", allowLateness, "", Effect::Neutral},
    {"enableAsyncState", returnReceiver, "", Effect::Neutral},
    {"getInputType", returnType, "", Effect::Neutral},
    {"getExecutionEnvironment", returnEnvironment, "", Effect::Neutral},
};

constexpr Method kJoinMethods[] = {
    {"where", setFirstJoinKey, "$Where"},
    {"equalTo", setSecondJoinKey, "$Where$EqualTo"},
    {"window", setJoinWindow, "$WithWindow"},
    {"trigger evictor", setJoinWindowPart, "$WithWindow"},
    {"allowedLateness", returnReceiver, "", Effect::Neutral},
    {"apply", finishJoin},
    {"with", finishJoinAsOperator},
};

constexpr Method kPartitionMethods[] = {
    {"mapPartition", mapPartition, "MapPartition"},
    {"reduce", foldPartition<reducedTypes>, "PartitionReduce"},
    {"aggregate", foldPartition<aggregatedTypes>, "PartitionAggregate"},
    {"sortPartition", sortPartition, "SortPartition"},
};

constexpr MethodTable kWindowTables[] = {{HandleKind::Stream, kWindowOpeners},
                                         {HandleKind::Windowed, kWindowMethods},
                                         {HandleKind::Join, kJoinMethods},
                                         {HandleKind::PartitionWindowed, kPartitionMethods}};

}  // namespace

const Area kWindowArea{kWindowTables, kWindowConstructors};

}  // namespace joblens::flink
