// Two-input operators: connect, broadcast state and the interval join.
#include "models/flink/methods.h"
#include "models/flink/typing/operator_types.h"

namespace joblens::flink {
namespace {

Value connectStreams(Step& step) {
  const Handle* other = handleOf(step.runtime, step[0]);
  const bool isBroadcast = (other != nullptr && other->kind == HandleKind::Broadcast) ||
                           step.is(0, "streaming.api.datastream.BroadcastStream");
  return step.wrap(isBroadcast ? "BroadcastConnectedStream" : "ConnectedStreams",
                   {isBroadcast ? HandleKind::BroadcastConnected : HandleKind::Connected,
                    step.self.first, step.stream(0)});
}

Value keyBothInputs(Step& step) {
  const auto keyed = [&](Stream input, size_t index) {
    Shipments selector = step.isFunction(index) ? Shipments{step.clean(index)} : Shipments{};
    return step.keyBy(input, keyAt(step, index, input, false), std::move(selector));
  };
  return step.wrap("ConnectedStreams",
                   {HandleKind::Connected, keyed(step.self.first, 0), keyed(step.self.second, 1)});
}

Stream addCoOperator(Step& step, std::string_view name, State state) {
  Output output = outputFrom(step, 0, {step.self.first, step.self.second});
  return step.addOperator({step.self.first, step.self.second},
                          {std::string(name), {step.clean(0)}, state, step.defaultStrategy()},
                          std::move(output));
}

bool bothAreKeyed(const Step& step) { return step.self.first.isKeyed && step.self.second.isKeyed; }

Value applyCoFunction(Step& step) {
  return step.wrapOperator(
      addCoOperator(step, step.text, stateOfFunction(step.runtime, step[0], bothAreKeyed(step))));
}

Value applyCoProcessFunction(Step& step) {
  const bool needsKeys = step.is(0, "streaming.api.functions.co.KeyedCoProcessFunction");
  if (needsKeys && !bothAreKeyed(step)) {
    step.reject(kUnsupported,
                "KeyedCoProcessFunction can only be used when both input streams are of type "
                "KeyedStream.");
  }
  const Stream stream = addCoOperator(
      step, needsKeys ? "Co-Keyed-Process" : "Co-Process",
      bothAreKeyed(step) ? State::Yes : stateOfFunction(step.runtime, step[0], false));
  if (bothAreKeyed(step)) step.session[stream.id].builtIn.keeps = Keeps::UserTimers;
  return step.wrapOperator(stream);
}

Value applyBroadcastFunction(Step& step) {
  const bool isKeyed = step.self.first.isKeyed;
  if (isKeyed && step.is(0, "streaming.api.functions.co.BroadcastProcessFunction")) {
    step.reject(kIllegalArgument,
                "A BroadcastProcessFunction can only be used on a non-keyed stream.");
  } else if (!isKeyed && step.is(0, "streaming.api.functions.co.KeyedBroadcastProcessFunction")) {
    step.reject(kIllegalArgument,
                "A KeyedBroadcastProcessFunction can only be used on a keyed stream.");
  }
  const Stream stream = addCoOperator(
      step, isKeyed ? "Co-Process-Broadcast-Keyed" : "Co-Process-Broadcast", State::Yes);
  step.session[stream.id].builtIn = {
      .keeps = isKeyed ? Keeps::UserTimers : Keeps::Nothing,
      .broadcasts = step.session[step.self.second.id].builtIn.broadcasts};
  // Flink makes this operator only when it builds the graph, and passes no strategy on to it.
  step.session[stream.id].hasFixedStrategy = true;
  step.session[stream.id].hidesPredecessors = true;
  return step.wrapOperator(stream);
}

Value getFirstInput(Step& step) { return step.wrapStream(step.self.first); }
Value getSecondInput(Step& step) { return step.wrapStream(step.self.second); }

Value startIntervalJoin(Step& step) {
  return step.wrap("KeyedStream$IntervalJoin",
                   {HandleKind::IntervalJoin, step.self.first, step.stream(0)});
}

template <bool kUsesProcessingTime>
Value chooseJoinTime(Step& step) {
  step.changeReceiver().usesProcessingTime = kUsesProcessingTime;
  return step.call.receiver;
}

Value boundIntervalJoin(Step& step) {
  if (step.self.usesProcessingTime) {
    step.reject("org.apache.flink.streaming.api.datastream.UnsupportedTimeCharacteristicException",
                "Time-bounded stream joins are only supported in event time");
  }
  Handle joined = step.self;
  joined.hasEmptyInterval =
      step.fixedMilliseconds(0).value_or(INT64_MIN) > step.fixedMilliseconds(1).value_or(INT64_MAX);
  return step.wrap("KeyedStream$IntervalJoined", std::move(joined));
}

// The Scala API calls it in place of between().
Value constructIntervalJoined(Step& step) {
  Handle joined{HandleKind::IntervalJoin, step.stream(0), step.stream(1)};
  joined.hasEmptyInterval =
      step.fixedMilliseconds(2).value_or(INT64_MIN) > step.fixedMilliseconds(3).value_or(INT64_MAX);
  return attachHandle(step.runtime, step.call.receiver, std::move(joined));
}

// Flink keys the stream anew, and takes the key's type from the selector even if it was stated.
Stream keyAgain(const Step& step, Stream keyed) {
  const Transformation& partition = step.session[keyed.id];
  if (partition.functions.empty())
    return step.keyBy(keyed,
                      partition.node.keyType ? partition.node.keyType : types::unknownType());
  const jvm::Call call{.arguments = {&partition.functions[0].use.value, 1}, .site = step.call.site};
  return step.keyBy(keyed, selectedKey(Step(step.session, call, step.self, step.name), 0, keyed));
}

Value finishIntervalJoin(Step& step) {
  const Stream left = step.self.first;
  const Stream right = step.self.second;
  Output output = outputFrom(step, 0, {left, right});
  Shipments functions = step.self.pending;
  functions.push_back(step.clean(0));
  const std::vector<TypeRef> buffered{inputType(step, left), inputType(step, right)};
  for (const TypeRef& type : buffered) demandSerializer(step, type);
  if (step.self.hasEmptyInterval)
    step.reject(kIllegalArgument, "lowerBound <= upperBound must be fulfilled");
  const Stream stream = step.addOperator(
      {keyAgain(step, left), keyAgain(step, right)},
      {left.usesAsyncState || right.usesAsyncState ? "Interval Join [Async]" : "Interval Join",
       std::move(functions), State::Yes, step.defaultStrategy()},
      std::move(output));
  step.session[stream.id].node.stateTypes = buffered;
  step.session[stream.id].builtIn.keeps = Keeps::IntervalJoin;
  return step.wrapOperator(stream);
}

constexpr Method kConnectingMethods[] = {
    {"connect", connectStreams},
    {"intervalJoin", startIntervalJoin},
};

constexpr Method kConnectedMethods[] = {
    {"keyBy", keyBothInputs},
    {"map", applyCoFunction, "Co-Map"},
    {"flatMap", applyCoFunction, "Co-Flat Map"},
    {"process", applyCoProcessFunction},
    {"transform", transformWithOwnOperator},
    {"enableAsyncState", returnReceiver, "", Effect::Neutral},
    {"getSecondInput", getSecondInput, "", Effect::Neutral},
};

constexpr Method kBroadcastMethods[] = {{"process", applyBroadcastFunction}};

constexpr Method kInputGetters[] = {
    {"getFirstInput", getFirstInput, "", Effect::Neutral},
    {"getType1", returnType, "", Effect::Neutral},
    {"getType2", returnSecondType, "", Effect::Neutral},
    {"getExecutionEnvironment getEnvironment", returnEnvironment, "", Effect::Neutral},
};

constexpr Method kIntervalJoinMethods[] = {
    {"inEventTime", chooseJoinTime<false>},
    {"inProcessingTime", chooseJoinTime<true>},
    {"between", boundIntervalJoin},
    {"lowerBoundExclusive upperBoundExclusive", returnReceiver, "", Effect::Neutral},
    {"sideOutputLeftLateData sideOutputRightLateData", cleanForOperator},
    {"enableAsyncState", enableAsyncState},
    {"process", finishIntervalJoin},
};

constexpr StaticMethod kConnectedConstructors[] = {
    {"streaming.api.datastream.KeyedStream$IntervalJoined", {"<init>", constructIntervalJoined}}};

constexpr MethodTable kConnectedTables[] = {{HandleKind::Stream, kConnectingMethods},
                                            {HandleKind::Connected, kConnectedMethods},
                                            {HandleKind::Connected, kInputGetters},
                                            {HandleKind::BroadcastConnected, kBroadcastMethods},
                                            {HandleKind::BroadcastConnected, kInputGetters},
                                            {HandleKind::Broadcast, kInputGetters},
                                            {HandleKind::IntervalJoin, kIntervalJoinMethods}};

}  // namespace

const Area kConnectedArea{kConnectedTables, kConnectedConstructors};

}  // namespace joblens::flink
