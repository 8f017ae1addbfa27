// One-input transformations, partitioners, unions, side outputs and async I/O.
#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/methods.h"

namespace joblens::flink {
namespace {

enum class AsyncState : uint8_t { Refused, Taken };

template <AsyncState kAsyncState = AsyncState::Refused>
Value applyFunction(Step& step) {
  const Stream input = step.self.first;
  const Stream stream =
      step.addOperator({input}, {std::string(step.text),
                                 {step.clean(0)},
                                 stateOfFunction(step.runtime, step[0], input.isKeyed)});
  if (kAsyncState == AsyncState::Refused) demandAsyncState(step, input, false);
  noteErasure(step, 0, stream);
  return step.wrapOperator(stream);
}

Value applyProcessFunction(Step& step) {
  if (!step.self.first.isKeyed) return applyFunction(step);
  const bool isPlain = step.is(0, "streaming.api.functions.ProcessFunction");
  // Its timers are state, even where the function declares none.
  return step.wrapOperator(step.addOperator(
      {step.self.first}, {isPlain ? "Process" : "KeyedProcess", {step.clean(0)}, State::Yes}));
}

Value project(Step& step) {
  demandAsyncState(step, step.self.first, false);
  return step.wrapOperator(step.addOperator({step.self.first}, {"Projection"}));
}

Value reduceByKey(Step& step) {
  return step.wrapOperator(
      step.addOperator({step.self.first}, {"Keyed Reduce", {step.clean(0)}, State::Yes}));
}

Value aggregateByKey(Step& step) {
  return step.wrapOperator(
      step.addOperator({step.self.first}, {"Keyed Aggregation", {}, State::Yes}));
}

Value exposeState(Step& step) {
  demandAsyncState(step, step.self.first, false);
  step.addOperator({step.self.first},
                   {"Queryable state: " + step.string(0), {}, State::Yes, step.defaultStrategy()});
  return step.opaqueObject("org.apache.flink.streaming.api.datastream.QueryableStateStream");
}

Value assignWatermarks(Step& step) {
  const Stream stream =
      step.addOperator({step.self.first}, {"Timestamps/Watermarks", {step.clean(0)}});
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
  const Stream stream = step.keyBy(step.self.first, selector);
  rejectErasure(step, 0);
  return step.wrapStream(stream);
}

Value constructKeyedStream(Step& step) {
  step.self.first = step.stream(0);
  return attachHandle(step.runtime, step.call.receiver,
                      {HandleKind::Stream, step.keyBy(step.self.first, {step.clean(1)})});
}

Value reinterpretAsKeyed(Step& step) {
  step.self.first = step.stream(0);
  const Stream stream = step.keyBy(step.self.first, {step.clean(1)});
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
    step.readType(other);
    step.session[stream.id].inputs.push_back(other.id);
  }
  return step.wrapStream(stream);
}

Value constructOutputTag(Step& step) {
  jvm::Heap& heap = step.runtime.heap;
  const jvm::ObjectId tag = step.call.receiver.object();
  heap.set(tag, "id", step[0], step.location());
  heap.set(tag, "typeInfo", step.size() > 1 ? step[1] : returnType(step), step.location());
  if (step[0].isString() && heap.text(step[0]).empty() && !step[0].basis)
    step.reject(kIllegalArgument, "OutputTag id must not be empty.");
  if (step.size() == 1 && heap[tag].type == step.call.owner) {
    step.session.reject(
        {kInvalidTypes,
         "Could not determine TypeInformation for the OutputTag type. The most common reason is "
         "forgetting to make the OutputTag an anonymous inner class. It is also not possible to "
         "use generic type variables with OutputTags, such as 'Tuple2<A, B>'.",
         step.location(), Message("graph.untyped-tag")},
        step.location());
  }
  return {};
}

Value getSideOutput(Step& step) {
  // Flink checks the tag and goes on with a plain copy.
  step.clean(0);
  const Value id = step[0].isObject() ? step.runtime.heap.get(step[0].object(), "id") : Value();
  const Stream stream = step.route(Shape::SideOutput, step.self.first);
  step.session[stream.id].sideOutput = id.isString() ? step.runtime.heap.text(id) : "…";
  return step.wrap(step.has(traits::kHasCachedStreams) ? "SideOutputDataStream" : "DataStream",
                   {HandleKind::Stream, stream});
}

Value cacheStream(Step& step) {
  return step.wrap("CachedDataStream",
                   {HandleKind::Stream, step.route(Shape::Cache, step.self.first)});
}

template <bool kRetries>
Value waitAsynchronously(Step& step) {
  step.self.first = step.stream(0);
  Shipments functions{step.clean(1)};
  if (kRetries) functions.push_back(step.keep(step.size() - 1));
  const Stream stream = step.addOperator(
      {step.self.first},
      {"async wait operator", std::move(functions), State::Yes, Strategy::Always, true});
  demandAsyncState(step, step.self.first, true);
  noteErasure(step, 1, stream);
  return step.wrapOperator(stream);
}

constexpr Method kStreamMethods[] = {
    {"map", applyFunction<>, "Map"},
    {"flatMap", applyFunction<AsyncState::Taken>, "Flat Map"},
    {"filter", applyFunction<>, "Filter"},
    {"process", applyProcessFunction, "Process"},
    {"keyBy", keyStream},
    {"project", project},
    {"transform", transformWithOwnOperator},
    {"assignTimestampsAndWatermarks", assignWatermarks},
    {"reduce", reduceByKey},
    {"sum min max minBy maxBy", aggregateByKey},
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
    {"getType getKeyType", returnType, "", Effect::Neutral},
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
  if (step.self.first.id) step.readType(step.self.first);
  return step.runtime.heap.create("org.apache.flink.api.common.typeinfo.TypeInformation",
                                  step.location());
}

const Area kStreamArea{kStreamTables, kStreamStatics};

}  // namespace joblens::flink
