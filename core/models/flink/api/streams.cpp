// One-input transformations, partitioners, unions, side outputs and async I/O.
#include <algorithm>

#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/methods.h"
#include "models/flink/typing/operator_types.h"

namespace joblens::flink {
namespace {

enum class AsyncState : uint8_t { Refused, Taken };

Value addFunction(Step& step, const Shipment& function, Output output, AsyncState asyncState) {
  const Stream input = step.self.first;
  const Stream stream = step.addOperator(
      {input},
      {std::string(step.text), {function}, stateOfFunction(step.runtime, step[0], input.isKeyed)},
      std::move(output));
  if (asyncState == AsyncState::Refused) demandAsyncState(step, input, false);
  return step.wrapOperator(stream);
}

template <AsyncState kAsyncState = AsyncState::Refused>
Value applyFunction(Step& step) {
  const Shipment function = step.clean(0);
  return addFunction(step, function, outputFrom(step, 0, {step.self.first}), kAsyncState);
}

Value filterStream(Step& step) {
  const TypeRef type = inputType(step, step.self.first);
  return addFunction(step, step.clean(0), {type}, AsyncState::Refused);
}

Value applyProcessFunction(Step& step) {
  Output output = outputFrom(step, 0, {step.self.first});
  if (!step.self.first.isKeyed)
    return addFunction(step, step.clean(0), std::move(output), AsyncState::Refused);
  const bool isPlain = step.is(0, "streaming.api.functions.ProcessFunction");
  // Its timers are state, even where the function declares none.
  const Stream stream = step.addOperator(
      {step.self.first}, {isPlain ? "Process" : "KeyedProcess", {step.clean(0)}, State::Yes},
      std::move(output));
  step.session[stream.id].builtIn.keeps = Keeps::UserTimers;
  return step.wrapOperator(stream);
}

Value project(Step& step) {
  const TypeRef type = projectedType(step, inputType(step, step.self.first));
  demandAsyncState(step, step.self.first, false);
  return step.wrapOperator(step.addOperator({step.self.first}, {"Projection"}, {type}));
}

Value addRollingOperator(Step& step, std::string name, Shipments functions) {
  const TypeRef type = inputType(step, step.self.first);
  const Stream stream = step.addOperator(
      {step.self.first}, {std::move(name), std::move(functions), State::Yes}, {type});
  step.session[stream.id].node.stateTypes = {type};
  step.session[stream.id].builtIn.keeps = Keeps::RollingValue;
  return step.wrapOperator(stream);
}

Value reduceByKey(Step& step) { return addRollingOperator(step, "Keyed Reduce", {step.clean(0)}); }

template <Aggregation kAggregation>
Value aggregateByKey(Step& step) {
  checkAggregation(step, inputType(step, step.self.first), kAggregation);
  return addRollingOperator(step, "Keyed Aggregation", {});
}

Value exposeState(Step& step) {
  demandAsyncState(step, step.self.first, false);
  step.addOperator({step.self.first},
                   {"Queryable state: " + step.string(0), {}, State::Yes, step.defaultStrategy()},
                   {inputType(step, step.self.first)});
  return step.opaqueObject("org.apache.flink.streaming.api.datastream.QueryableStateStream");
}

Value assignWatermarks(Step& step) {
  const Stream stream =
      step.addOperator({step.self.first}, {"Timestamps/Watermarks", {step.clean(0)}},
                       {inputType(step, step.self.first)});
  step.session[stream.id].node.keyType = nullptr;
  step.inheritParallelism(stream, step.self.first);
  step.session[stream.id].isKeyed = false;
  return step.wrapOperator(stream);
}

Stream repartition(Step& step, Partitioner partitioner) {
  if (step.self.first.isKeyed) {
    step.session.reject(
        {kUnsupported, "Cannot override partitioning for KeyedStream.", step.location(),
         Message("graph.repartitioned-keys", {{"call", step.name}})},
        step.location());
  }
  return step.partition(step.self.first, step.chosen(partitioner));
}

template <Partitioner kPartitioner>
Value partitionBy(Step& step) {
  return step.wrapStream(repartition(step, kPartitioner));
}

Value broadcast(Step& step) {
  const Stream stream = repartition(step, Partitioner::Broadcast);
  if (step.size() == 0) return step.wrapStream(stream);
  step.session[stream.id].partitioner = step.intrinsic(Partitioner::Broadcast);
  Basis length;
  step.session[stream.id].builtIn.broadcasts = variableArguments(step, 0, length);
  // Flink's own state descriptors always serialize.
  for (size_t index = 0; index < step.size(); ++index) {
    if (step.isUsersObject(step[index]))
      step.session[stream.id].functions.push_back(step.keep(index));
  }
  return step.wrap("BroadcastStream", {HandleKind::Broadcast, stream});
}

Value partitionCustom(Step& step) {
  Shipments functions{step.clean(0)};
  if (step.isFunction(1)) functions.push_back(step.clean(1));
  const Stream stream = repartition(step, Partitioner::Custom);
  step.session[stream.id].functions = std::move(functions);
  return step.wrapStream(stream);
}

Value keyStream(Step& step) {
  const Shipments selector =
      step.isFunction(0) || step[0].isNull() ? Shipments{step.clean(0)} : Shipments{};
  const Stream input = step.self.first;
  return step.wrapStream(step.keyBy(input, keyAt(step, 0, input, true), selector));
}

// For a call that takes a stream and its key selector.
Stream keyGivenStream(Step& step) {
  step.self.first = step.stream(0);
  const TypeRef key = selectedKey(step, 1, step.self.first);
  return step.keyBy(step.self.first, key, {step.clean(1)});
}

Value constructKeyedStream(Step& step) {
  return attachHandle(step.runtime, step.call.receiver, {HandleKind::Stream, keyGivenStream(step)});
}

Value reinterpretAsKeyed(Step& step) {
  const Stream stream = keyGivenStream(step);
  step.session[stream.id].partitioner = step.intrinsic(Partitioner::Forward);
  return step.wrapStream(stream);
}

Value unite(Step& step) {
  std::vector<Stream> others;
  for (size_t index = 0; index < step.size(); ++index) {
    const Value given = step[index];
    const jvm::Object* array = given.isObject() ? &step.runtime.heap[given.object()] : nullptr;
    if (array == nullptr || step.runtime.classes[array->type].kind != jvm::ClassKind::Array) {
      others.push_back(step.stream(index));
      continue;
    }
    step.runtime.assumptions.rely(step.runtime.assumptions.merge(given.basis, array->basis));
    for (const Value element : array->elements)
      others.push_back(step.streamOf(element, step.call.locationOf(index)));
    if (array->unsetElements > 0)
      step.runtime.throwJava("java.lang.NullPointerException", "", step.location());
  }
  step.runtime.heap.reserveElements(others.size(), step.location());
  const Stream stream = step.route(Shape::Union, step.self.first);
  for (const Stream& other : others) {
    demandEqual(step, inputType(step, step.self.first), inputType(step, other), kIllegalArgument,
                "Cannot union streams of different types: {} and {}", "types.union-mismatch");
    step.session[stream.id].inputs.push_back(other.id);
  }
  return step.wrapStream(stream);
}

// The type argument of the tag's class.
Value typeOfTag(Step& step) {
  FoundType found;
  try {
    found.type =
        typeArgumentOf(step.session, step.call.receiver, "org.apache.flink.util.OutputTag");
  } catch (const types::TypeError& error) {
    const Rejection untyped{
        kInvalidTypes,
        "Could not determine TypeInformation for the OutputTag type. The most common reason is "
        "forgetting to make the OutputTag an anonymous inner class. It is also not possible to "
        "use generic type variables with OutputTags, such as 'Tuple2<A, B>'.",
        step.location(), Message("graph.untyped-tag")};
    step.session.reject(error.exception == kInvalidTypes ? untyped : rejectionOf(error),
                        step.location());
  }
  return createTypeObject(step.session, found, step.location());
}

Value constructOutputTag(Step& step) {
  jvm::Heap& heap = step.runtime.heap;
  const jvm::ObjectId tag = step.call.receiver.object();
  heap.set(tag, "id", step[0], step.location());
  if (step[0].isString() && heap.text(step[0]).empty() && !step[0].basis)
    step.reject(kIllegalArgument, "OutputTag id must not be empty.");
  heap.set(tag, "typeInfo", step.size() > 1 ? step[1] : typeOfTag(step), step.location());
  return {};
}

// One ID stands for one type.
void requestSideOutput(const Step& step, Value id, const TypeRef& type) {
  auto& requested = step.target().sideTypes;
  const std::string& name = step.runtime.heap.text(id);
  const auto earlier = std::ranges::find(requested, name, &std::pair<std::string, TypeRef>::first);
  if (earlier == requested.end()) {
    requested.emplace_back(name, type);
    return;
  }
  if (toString(*earlier->second) != toString(*type)) step.runtime.rely(id);
  demandEqual(step, earlier->second, type, kUnsupported,
              "A side output with a matching id was already requested with a different type. This "
              "is not allowed, side output ids need to be unique.",
              "types.tag-mismatch");
}

Value getSideOutput(Step& step) {
  // Flink checks the tag and goes on with a plain copy.
  step.clean(0);
  const Value id = step[0].isObject() ? step.runtime.heap.get(step[0].object(), "id") : Value();
  const TypeRef type = settle(step, typeIn(step.session, step[0]));
  if (id.isString()) requestSideOutput(step, id, type);
  const Stream stream = step.route(Shape::SideOutput, step.self.first);
  step.session[stream.id].sideOutput = id.isString() ? step.runtime.heap.text(id) : "…";
  step.session[stream.id].node.outputType = type;
  return step.wrap(step.has(traits::kHasCachedStreams) ? "SideOutputDataStream" : "DataStream",
                   {HandleKind::Stream, stream});
}

Value returnKeyType(Step& step) {
  const TypeRef& key = step.target().node.keyType;
  return createTypeObject(step.session, {key ? key : types::unknownType()}, step.location());
}

Value cacheStream(Step& step) {
  return step.wrap("CachedDataStream",
                   {HandleKind::Stream, step.route(Shape::Cache, step.self.first)});
}

template <bool kRetries>
Value waitAsynchronously(Step& step) {
  step.self.first = step.stream(0);
  Output output = outputFrom(step, 1, {step.self.first});
  Shipments functions{step.clean(1)};
  if (kRetries) functions.push_back(step.keep(step.size() - 1));
  const Stream stream = step.addOperator(
      {step.self.first},
      {"async wait operator", std::move(functions), State::Yes, Strategy::Always, true},
      std::move(output));
  step.session[stream.id].node.stateTypes = {inputType(step, step.self.first)};
  step.session[stream.id].builtIn.keeps = Keeps::AsyncQueue;
  demandAsyncState(step, step.self.first, true);
  return step.wrapOperator(stream);
}

constexpr Method kStreamMethods[] = {
    {"map", applyFunction<>, "Map"},
    {"flatMap", applyFunction<AsyncState::Taken>, "Flat Map"},
    {"filter", filterStream, "Filter"},
    {"process", applyProcessFunction, "Process"},
    {"keyBy", keyStream},
    {"project", project},
    {"transform", transformWithOwnOperator},
    {"assignTimestampsAndWatermarks", assignWatermarks},
    {"reduce", reduceByKey},
    {"sum", aggregateByKey<Aggregation::Sum>},
    {"min max minBy maxBy", aggregateByKey<Aggregation::Extreme>},
    {"asQueryableState", exposeState},
    {"forward", partitionBy<Partitioner::Forward>},
    {"rebalance", partitionBy<Partitioner::Rebalance>},
    {"rescale", partitionBy<Partitioner::Rescale>},
    {"shuffle", partitionBy<Partitioner::Shuffle>},
    {"global", partitionBy<Partitioner::Global>},
    {"broadcast", broadcast},
    {"partitionCustom", partitionCustom},
    {"union", unite},
    {"getSideOutput", getSideOutput},
    {"cache", cacheStream},
    {"enableAsyncState", enableAsyncState},
    {"getType", returnType, "", Effect::Neutral},
    {"getKeyType", returnKeyType, "", Effect::Neutral},
    {"getExecutionEnvironment", returnEnvironment, "", Effect::Neutral},
};

constexpr MethodTable kStreamTables[] = {{HandleKind::Stream, kStreamMethods}};

constexpr StaticMethod kStreamStatics[] = {
    {"streaming.api.datastream.AsyncDataStream",
     {"orderedWait unorderedWait", waitAsynchronously<false>}},
    {"streaming.api.datastream.AsyncDataStream",
     {"orderedWaitWithRetry unorderedWaitWithRetry", waitAsynchronously<true>}},
    {"streaming.api.datastream.DataStreamUtils", {"reinterpretAsKeyedStream", reinterpretAsKeyed}},
    {"streaming.api.datastream.KeyedStream", {"<init>", constructKeyedStream}},
    {"util.OutputTag", {"<init>", constructOutputTag, "", Effect::Neutral}},
};

}  // namespace

Value returnType(Step& step) {
  const Stream stream = step.self.first;
  return createTypeObject(
      step.session, {stream.id ? inputType(step, stream) : types::unknownType()}, step.location());
}

Value returnSecondType(Step& step) {
  step.self.first = step.self.second;
  return returnType(step);
}

const Area kStreamArea{kStreamTables, kStreamStatics};

}  // namespace joblens::flink
