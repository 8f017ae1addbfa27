// Hand-written operators, and transformations that a job builds itself.
#include <algorithm>

#include "base/text.h"
#include "models/flink/methods.h"
#include "models/flink/typing/operator_types.h"

namespace joblens::flink {
namespace {

constexpr std::string_view kOperators = "org.apache.flink.streaming.api.operators.";
constexpr std::string_view kStrategyField = "chainingStrategy";

bool extends(jvm::Runtime& runtime, Value value, std::string_view name) {
  return runtime.heap.isInstance(value, concat({kOperators, name}));
}

// Flink's operators whose constructors choose ALWAYS.
bool isEagerOperator(jvm::Runtime& runtime, Value value) {
  constexpr std::string_view kEager[] = {"StreamMap",
                                         "StreamFlatMap",
                                         "StreamFilter",
                                         "StreamProject",
                                         "StreamSink",
                                         "ProcessOperator",
                                         "KeyedProcessOperator",
                                         "LegacyKeyedProcessOperator",
                                         "StreamOperatorFactory"};
  return std::ranges::any_of(kEager, [&](auto name) { return extends(runtime, value, name); }) ||
         runtime.heap.isInstance(
             value, "org.apache.flink.streaming.runtime.operators.windowing.WindowOperator");
}

std::optional<Strategy> strategyIn(jvm::Runtime& runtime, Value constant, Location use) {
  runtime.assumptions.rely(basisOf(runtime, constant, use));
  return constant.isObject() ? parseStrategy(runtime.heap[constant.object()].label) : std::nullopt;
}

chaining::Setting<Strategy> assumeStrategy(const Step& step, const std::string& owner) {
  Assumption assumption{.id = "operator:" + owner,
                        .kind = AssumptionKind::Class,
                        .message = Message("api.assume.strategy", {{"class", owner}}),
                        .location = step.location(),
                        .assumed = std::string(nameOf(step.defaultStrategy())),
                        .choices = {"ALWAYS", "HEAD", "NEVER"}};
  const std::string* answer = step.runtime.assumptions.answer(assumption.id);
  const std::optional<Strategy> given = answer != nullptr ? parseStrategy(*answer) : std::nullopt;
  step.runtime.assumptions.rely(step.runtime.assumptions.add(std::move(assumption)));
  return {given.value_or(step.defaultStrategy()), given ? Cause::Intrinsic : Cause::Unseen,
          step.location()};
}

// What the operator's own code, else its supertypes, choose.
void chooseStrategy(const Step& step, Value op, Transformation& target) {
  jvm::Runtime& runtime = step.runtime;
  chaining::Setting<Strategy>& strategy = target.node.strategy;
  strategy.value = isEagerOperator(runtime, op) ? Strategy::Always : step.defaultStrategy();
  const jvm::ClassId type = runtime.heap.classOf(op);
  if (strategy.value != Strategy::Always && type &&
      runtime.classes[type].origin != jvm::Origin::User)
    strategy.cause = Cause::Intrinsic;
  if (!op.isObject()) {
    if (op.isUnknown()) strategy = assumeStrategy(step, runtime.heap.facts(op).label);
    return;
  }
  const jvm::FieldId field = runtime.classes.findField(type, kStrategyField);
  const jvm::Slot* slot = field ? runtime.heap.slot(op.object(), field) : nullptr;
  const bool isOwnField =
      field && runtime.classes[runtime.classes[field].owner].origin == jvm::Origin::User;
  std::optional<Value> chosen;
  if (runtime.invoker != nullptr) chosen = runtime.invoker->invoke(op, "getChainingStrategy", {});
  target.hasFixedStrategy = chosen && !isOwnField && slot == nullptr;
  if (!chosen && slot != nullptr && !isOwnField) chosen = slot->value;
  if (const auto own = chosen ? strategyIn(runtime, *chosen, step.location()) : std::nullopt) {
    strategy = {*own, Cause::Intrinsic,
                slot != nullptr && slot->location ? slot->location : step.location()};
  } else if (const jvm::ClassId unknown = runtime.classes.unknownAncestor(type)) {
    strategy = assumeStrategy(step, runtime.classes[unknown].name);
  }
}

State stateOfOperator(jvm::Runtime& runtime, Value op, bool isKeyed) {
  if (!op.isObject() || extends(runtime, op, "StreamOperatorFactory")) return State::Unknown;
  const jvm::ClassId type = runtime.heap.classOf(op);
  if (runtime.classes[type].origin != jvm::Origin::User) return State::Unknown;
  if (runtime.invoker->overrides(type, "initializeState") ||
      runtime.invoker->overrides(type, "snapshotState")) {
    return State::Yes;
  }
  const State state = stateOfFunction(runtime, op, isKeyed);
  const bool mayHide = extends(runtime, op, "AbstractUdfStreamOperator");
  return state == State::No && mayHide ? State::Unknown : state;
}

void describeOperator(const Step& step, size_t index, Stream stream) {
  jvm::Runtime& runtime = step.runtime;
  Value op = step[index];
  runtime.rely(op);
  Transformation& target = step.session[stream.id];
  target.functions.push_back(step.keep(index));
  target.node.yields = extends(runtime, op, "YieldingOperatorFactory") ||
                       extends(runtime, op, "legacy.YieldingOperatorFactory");
  if (op.isObject() && extends(runtime, op, "SimpleOperatorFactory") &&
      runtime.heap.get(op.object(), kStrategyField).isNull()) {
    runtime.rely(runtime.heap.get(op.object(), kStrategyField));
    op = runtime.heap.get(op.object(), "operator");
    runtime.rely(op);
  }
  chooseStrategy(step, op, target);
  target.selectsInputs = extends(runtime, op, "InputSelectable");
  target.node.state = stateOfOperator(runtime, op, target.isKeyed);
}

bool isSynchronous(jvm::Runtime& runtime, Value op) {
  return op.isObject() && extends(runtime, op, "StreamOperator") &&
         std::ranges::none_of(runtime.classes.ancestors(runtime.heap.classOf(op)),
                              [&](jvm::ClassId type) {
                                const jvm::Class& ancestor = runtime.classes[type];
                                return ancestor.origin == jvm::Origin::Unknown ||
                                       contains(ancestor.name, "flink.runtime.asyncprocessing.");
                              });
}

Value createSimpleFactory(Step& step) {
  const Value factory = step.runtime.heap.create(step.call.owner, step.location());
  step.runtime.heap.set(factory.object(), "operator", step[0], step.location());
  return factory;
}

// Its arguments are the inputs, a name, an operator, a type, the parallelism and maybe a flag.
Value constructTransformation(Step& step) {
  const auto nameAt = static_cast<size_t>(parseInteger(step.text).value_or(0));
  const Stream stream = step.create(step.environment(), Shape::Operator, {}, {step.string(nameAt)},
                                    {settle(step, typeIn(step.session, step[nameAt + 2]))});
  Transformation& created = step.session[stream.id];
  for (size_t index = 0; index < nameAt; ++index) created.inputs.push_back(step.stream(index).id);
  created.isKeyed = contains(step.runtime.classes[step.call.owner].name, "Keyed");
  if (created.isKeyed) created.node.keyType = statedType(step);
  describeOperator(step, nameAt + 1, stream);
  if (const std::optional<int64_t> parallelism = step.integer(nameAt + 3)) {
    created.node.parallelism = {static_cast<int>(*parallelism), Cause::Explicit,
                                step.call.locationOf(nameAt + 3)};
    created.parallelismBasis = {};
  }
  created.node.parallelismConfigured =
      created.node.parallelism.value != -1 &&
      (!step[nameAt + 4].isBoolean() || step.integer(nameAt + 4) != 0);
  return attachHandle(step.runtime, step.call.receiver, {HandleKind::Transformation, stream});
}

Value constructPartition(Step& step) {
  constexpr std::pair<std::string_view, Partitioner> kPartitioners[] = {
      {"ForwardPartitioner", Partitioner::Forward},
      {"RebalancePartitioner", Partitioner::Rebalance},
      {"RescalePartitioner", Partitioner::Rescale},
      {"ShufflePartitioner", Partitioner::Shuffle},
      {"BroadcastPartitioner", Partitioner::Broadcast},
      {"GlobalPartitioner", Partitioner::Global},
      {"KeyGroupStreamPartitioner", Partitioner::Hash},
      {"CustomPartitionerWrapper", Partitioner::Custom}};
  const auto* known = std::ranges::find_if(kPartitioners, [&](const auto& row) {
    return step.is(1, concat({"streaming.runtime.partitioner.", row.first}));
  });
  const bool isKnown = known != std::end(kPartitioners);
  step.runtime.rely(step[1]);
  if (!isKnown) step.session.unmodelled("PartitionTransformation", step.location());
  const Stream stream = step.partition(
      step.stream(0), {isKnown ? known->second : Partitioner::Custom,
                       isKnown ? Cause::Explicit : Cause::Unseen, step.call.locationOf(1)});
  Transformation& created = step.session[stream.id];
  created.functions.push_back(step.keep(1));
  using chaining::Exchange;
  for (const Exchange exchange :
       {Exchange::Pipelined, Exchange::Batch, Exchange::HybridFull, Exchange::HybridSelective}) {
    if (step.constant(2) == nameOf(exchange))
      created.exchange = {exchange, Cause::Explicit, step.call.locationOf(2)};
  }
  return attachHandle(step.runtime, step.call.receiver, {HandleKind::Transformation, stream});
}

Value addInput(Step& step) {
  const Stream input = step.stream(0);
  step.runtime.heap.reserveElements(1, step.location());

  step.target().inputs.push_back(input.id);
  if (step.size() > 1) step.target().functions.push_back(step.keep(1));
  return step.call.receiver;
}

Environment* environmentIn(const Step& step, size_t index) {
  const Handle* handle = handleOf(step.runtime, step[index]);
  if (handle != nullptr) step.runtime.rely(step[index]);
  return handle != nullptr && handle->first.environment != nullptr ? handle->first.environment
                                                                   : &step.environment();
}

Value constructStream(Step& step) {
  if (step.size() != 2) {
    step.session.unmodelled(step.runtime.classes.simpleName(step.call.owner), step.location());
    return {};
  }
  return attachHandle(step.runtime, step.call.receiver,
                      {HandleKind::Stream, {environmentIn(step, 0), step.stream(1).id}});
}

Value constructMultipleStreams(Step& step) {
  return attachHandle(step.runtime, step.call.receiver,
                      {HandleKind::MultipleConnected, {environmentIn(step, 0)}});
}

Value wrapTransformation(Step& step) {
  return step.wrap("SingleOutputStreamOperator",
                   {HandleKind::Stream, {&step.environment(), step.stream(0).id}});
}

Value registerTransformation(Step& step) {
  step.environment().roots.push_back(step.stream(0).id);
  return {};
}

Value markKeyed(Step& step) {
  step.target().isKeyed = true;
  for (size_t index = 0; index < step.size(); ++index)
    step.target().functions.push_back(step.keep(index));
  return {};
}

Value setKeyType(Step& step) {
  step.target().node.keyType = settle(step, typeIn(step.session, step[0]));
  return {};
}

constexpr Method kTransformationMethods[] = {
    {"addInput", addInput},
    {"setStateKeySelector setStateKeySelectors", markKeyed},
    {"setStateKeyType", setKeyType},
};
constexpr Method kMultipleStreamMethods[] = {
    {"transform", wrapTransformation},
    {"getExecutionEnvironment", returnEnvironment, "", Effect::Neutral},
};
constexpr Method kRegisteringMethods[] = {{"addOperator", registerTransformation}};

constexpr MethodTable kOperatorTables[] = {{HandleKind::Transformation, kTransformationMethods},
                                           {HandleKind::MultipleConnected, kMultipleStreamMethods},
                                           {HandleKind::Environment, kRegisteringMethods}};

// A transformation's text is the number of inputs that its constructor takes.
constexpr StaticMethod kOperatorStatics[] = {
    {"streaming.api.transformations.MultipleInputTransformation",
     {"<init>", constructTransformation, "0"}},
    {"streaming.api.transformations.KeyedMultipleInputTransformation",
     {"<init>", constructTransformation, "0"}},
    {"streaming.api.transformations.OneInputTransformation",
     {"<init>", constructTransformation, "1"}},
    {"streaming.api.transformations.TwoInputTransformation",
     {"<init>", constructTransformation, "2"}},
    {"streaming.api.transformations.PartitionTransformation", {"<init>", constructPartition}},
    {"streaming.api.datastream.DataStream", {"<init>", constructStream}},
    {"streaming.api.datastream.SingleOutputStreamOperator", {"<init>", constructStream}},
    {"streaming.api.datastream.MultipleConnectedStreams", {"<init>", constructMultipleStreams}},
    {"streaming.api.operators.SimpleOperatorFactory",
     {"of", createSimpleFactory, "", Effect::Neutral}},
};

}  // namespace

Value transformWithOwnOperator(Step& step) {
  const OperatorSpec spec{step.string(0)};
  const Output output{settle(step, typeIn(step.session, step[1]))};
  const Stream stream = step.self.kind == HandleKind::Connected
                            ? step.addOperator({step.self.first, step.self.second}, spec, output)
                            : step.addOperator({step.self.first}, spec, output);
  describeOperator(step, 2, stream);
  const bool isFactory = extends(step.runtime, step[2], "StreamOperatorFactory") &&
                         !extends(step.runtime, step[2], "SimpleOperatorFactory");
  if (step.self.kind == HandleKind::Stream && (isFactory || isSynchronous(step.runtime, step[2])))
    demandAsyncState(step, step.self.first, isFactory);
  return step.wrapOperator(stream);
}

bool setOperatorStrategy(jvm::Runtime& runtime, const jvm::Call& call) {
  if (call.name != "setChainingStrategy" || !call.receiver.isObject()) return false;
  runtime.store(call.receiver, runtime.heap.requireField(call.receiver.object(), kStrategyField),
                call[0], call.site.location);
  return true;
}

const Area kOperatorArea{kOperatorTables, kOperatorStatics};

}  // namespace joblens::flink
