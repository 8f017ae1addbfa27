// Two-input operators: connect, broadcast state and the interval join.
#include "models/flink/methods.h"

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
    return step.keyBy(input, step.isFunction(index) ? Shipments{step.clean(index)} : Shipments{});
  };
  return step.wrap("ConnectedStreams",
                   {HandleKind::Connected, keyed(step.self.first, 0), keyed(step.self.second, 1)});
}

Stream addCoOperator(Step& step, std::string_view name, State state) {
  return step.addOperator({step.self.first, step.self.second},
                          {std::string(name), {step.clean(0)}, state, step.defaultStrategy()});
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
  return step.wrapOperator(addCoOperator(
      step, needsKeys ? "Co-Keyed-Process" : "Co-Process",
      bothAreKeyed(step) ? State::Yes : stateOfFunction(step.runtime, step[0], false)));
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

Value finishIntervalJoin(Step& step) {
  Shipments functions = step.self.pending;
  functions.push_back(step.clean(0));
  if (step.self.hasEmptyInterval)
    step.reject(kIllegalArgument, "lowerBound <= upperBound must be fulfilled");
  return step.wrapOperator(step.addOperator(
      {step.keyBy(step.self.first), step.keyBy(step.self.second)},
      {step.self.first.usesAsyncState || step.self.second.usesAsyncState ? "Interval Join [Async]"
                                                                         : "Interval Join",
       std::move(functions), State::Yes, step.defaultStrategy()}));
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
    {"getType1 getType2", returnType, "", Effect::Neutral},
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

constexpr MethodTable kConnectedTables[] = {{HandleKind::Stream, kConnectingMethods},
                                            {HandleKind::Connected, kConnectedMethods},
                                            {HandleKind::Connected, kInputGetters},
                                            {HandleKind::BroadcastConnected, kBroadcastMethods},
                                            {HandleKind::BroadcastConnected, kInputGetters},
                                            {HandleKind::Broadcast, kInputGetters},
                                            {HandleKind::IntervalJoin, kIntervalJoinMethods}};

}  // namespace

const Area kConnectedArea{kConnectedTables};

}  // namespace joblens::flink
