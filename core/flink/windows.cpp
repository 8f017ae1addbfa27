// Keyed windows, all-windows, window joins and full-partition windows.
#include "base/release_traits.h"
#include "base/text.h"
#include "flink/methods.h"

namespace joblens::flink {
namespace {

constexpr std::string_view kAssigners = "org.apache.flink.streaming.api.windowing.assigners.";

Value builtInAssigner(Step& step, std::string_view simpleName) {
  return step.runtime.heap.create(concat({kAssigners, simpleName}), step.span());
}

// The static factories of assigners, triggers and evictors. Each keeps the user's code it is given.
Value createWindowPart(Step& step) {
  const std::string_view owner = step.runtime.classes.simpleName(step.call.owner);
  const Value part = step.name == "withDynamicGap" && !owner.starts_with("Dynamic")
                         ? builtInAssigner(step, concat({"Dynamic", owner}))
                         : step.runtime.heap.create(step.call.owner, step.span());
  for (size_t index = 0; index < step.size(); ++index) {
    if (step.isFunction(index) && !step.is(index, "streaming.api.windowing.time.Time") &&
        !step.runtime.heap.isInstance(step[index], "java.time.Duration")) {
      step.runtime.heap.set(part.object(), step.text, step[index], step.call.spanOf(index));
      break;
    }
  }
  return part;
}

std::string assignerName(const Step& step) {
  jvm::Runtime& runtime = step.runtime;
  const Value assigner = step.self.subject;
  runtime.assumptions.rely(basisOf(runtime, assigner, step.span()));
  const jvm::ClassId type = runtime.heap.classOf(assigner);
  if (assigner.isObject() && runtime.classes[type].isAbstract)
    step.session.unmodelled(runtime.classes.simpleName(type), runtime.heap[assigner.object()].span);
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

bool refusesToMerge(jvm::Runtime& runtime, Value trigger) {
  for (size_t depth = 0; depth < 8 && trigger.isObject(); ++depth) {
    const jvm::ClassId type = runtime.heap.classOf(trigger);
    if (runtime.classes.unknownAncestor(type)) return false;
    if (runtime.classes[type].origin == jvm::Origin::User) {
      const std::optional<Value> own = runtime.invoker->invoke(trigger, "canMerge", {});
      if (own) return own->isBoolean() && !own->truth();
      const jvm::ClassId parent = runtime.classes[type].superclass;
      return parent && runtime.classes.simpleName(parent) == "Trigger";
    }
    if (runtime.classes.simpleName(type) == "DeltaTrigger") return true;
    trigger = runtime.heap.get(trigger.object(), "nestedTrigger");
  }
  return false;
}

void checkTrigger(Step& step, Value trigger) {
  if (step.runtime.heap.isInstance(step.self.subject,
                                   concat({kAssigners, "MergingWindowAssigner"})) &&
      refusesToMerge(step.runtime, trigger)) {
    step.reject(kUnsupported,
                "A merging window assigner cannot be used with a trigger that does not support "
                "merging.");
  }
}

Value keepForWindow(Step& step) {
  if (step.name == "trigger" && step.self.kind == HandleKind::Windowed) checkTrigger(step, step[0]);
  step.self.pending.push_back(step.keep(0));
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
  return step.addOperator({input}, {std::move(name), std::move(functions), State::Yes});
}

Value applyToWindow(Step& step) {
  rejectRichAggregation(step);
  const bool isBuiltIn = !isOneOf(step.name, {"reduce", "aggregate", "process", "apply"});
  const std::string name = assignerName(step);
  const Stream stream = addWindowOperator(
      step, step.self.first,
      isNamedAfterAssigner(step) ? name : concat({"TriggerWindow(", name, ", …)"}),
      isBuiltIn ? Shipments() : step.cleanAll());
  if (step.name == "apply" && !step.isFunction(1)) noteErasure(step, stream, true);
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
  const std::string& current =
      step.runtime.classes[step.runtime.heap.classOf(step.call.receiver)].name;
  const std::string_view outer =
      afterLast(std::string_view(current).substr(0, current.find('$')), ".");
  return step.wrap(concat({outer, step.text}), std::move(next));
}

// Both inputs are tagged and united, and one keyed window does the rest.
Value finishJoin(Step& step) {
  Shipments functions{step.clean(0)};
  const auto tagged = [&](Stream input) {
    const Stream stream = step.addOperator({input}, {"Map"});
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
  if (input.isKeyed && step.name != "sortPartition")
    return step.wrapOperator(addWindowOperator(step, input, "GlobalWindows", std::move(functions)));
  const Stream stream = step.addOperator(
      {input}, {concat({input.isKeyed ? "Keyed" : "", step.text}), std::move(functions), State::No,
                step.name == "mapPartition" ? Strategy::Never : step.defaultStrategy()});
  step.inheritParallelism(stream, input);
  step.session[stream.id].node.parallelismConfigured = true;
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
    {"allowedLateness enableAsyncState", returnReceiver, "", Effect::Neutral},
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

// The text is the field that holds the user's code.
constexpr StaticMethod kWindowStatics[] = {
    {"streaming.api.windowing.assigners.",
     {"of create withGap withDynamicGap createWithEndOfStreamTrigger", createWindowPart,
      "sessionWindowTimeGapExtractor", Effect::Neutral}},
    {"streaming.api.windowing.triggers.DeltaTrigger",
     {"of", createWindowPart, "deltaFunction", Effect::Neutral}},
    {"streaming.api.windowing.triggers.",
     {"of create", createWindowPart, "nestedTrigger", Effect::Neutral}},
    {"streaming.api.windowing.evictors.",
     {"of", createWindowPart, "deltaFunction", Effect::Neutral}},
};

}  // namespace

const Area kWindowArea{kWindowTables, kWindowStatics};

}  // namespace joblens::flink
