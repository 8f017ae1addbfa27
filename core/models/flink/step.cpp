#include "models/flink/step.h"

#include <algorithm>

#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/foreign.h"
#include "models/flink/typing/operator_types.h"

namespace joblens::flink {

Step::Step(Session& session, const jvm::Call& call, Handle self, std::string_view name,
           std::string_view text)
    : session(session),
      runtime(session.runtime),
      call(call),
      self(std::move(self)),
      name(name),
      text(text) {}

Environment& Step::environment() const {
  return self.first.environment != nullptr ? *self.first.environment
                                           : session.anyEnvironment(location());
}

Handle& Step::changeReceiver() const {
  return runtime.heap.changeNative<NativeHandle>(call.receiver.object()).handle;
}

Basis Step::guard() const {
  return runtime.assumptions.withoutRivals(
      runtime.assumptions.merge(runtime.control, call.receiver.basis));
}

std::optional<int64_t> Step::integer(size_t index) const {
  const Value value = call[index];
  runtime.assumptions.rely(basisOf(runtime, value, call.locationOf(index)));
  if (value.isIntegral() || value.isBoolean()) return value.integer;
  return std::nullopt;
}

std::string Step::string(size_t index) const {
  const Location place = call.locationOf(index);
  const Value value = runtime.stringOf(call[index], place);
  const std::string_view code = runtime.sources.text(place);
  if (isKnownText(value)) {
    runtime.rely(value);
    return runtime.heap.text(value);
  }
  std::string label = value.isString() ? runtime.heap.text(value) : runtime.heap.facts(value).label;
  if (!code.empty()) label = shorten(code, 60);
  const Value unknown = value.isUnknown() ? value : runtime.heap.unknown({label, place}, {});
  runtime.assumptions.rely(basisOf(runtime, unknown, place));
  return concat({"<", label, ">"});
}

std::optional<int64_t> Step::fixedMilliseconds(size_t index) const {
  const Value length =
      call[index].isIntegral() ? call[index] : library::millisecondsOf(runtime, call[index]);
  return length.isIntegral() && !length.basis ? std::optional(length.integer) : std::nullopt;
}

bool Step::isKnownText(Value value) const {
  return value.isString() && !runtime.restsOnIdentityHash(value);
}

void Step::requireObject(size_t index) const {
  if (!call[index].isNull()) return;
  runtime.rely(call[index]);
  runtime.throwJava("java.lang.NullPointerException", "", location());
}

std::string_view Step::constant(size_t index) const {
  const Value value = call[index];
  runtime.assumptions.rely(basisOf(runtime, value, call.locationOf(index)));
  return value.isObject() ? std::string_view(runtime.heap[value.object()].label) : "";
}

Stream Step::streamOf(Value value, Location use) const {
  if (value.isNull()) runtime.throwJava("java.lang.NullPointerException", "", location());
  runtime.rely(value);
  const Handle* handle = handleOf(runtime, value);
  if (handle != nullptr && handle->first.id) return handle->first;
  return foreignStream(*this, value, use);
}

bool Step::is(size_t index, std::string_view flinkClass) const {
  return runtime.heap.isInstance(call[index], concat({"org.apache.flink.", flinkClass}));
}

bool Step::isFunction(size_t index) const {
  const Value value = call[index];
  if (!value.isObject() && !value.isUnknown()) return false;
  const jvm::ClassId type = runtime.heap.classOf(value);
  if (!type) return true;
  const jvm::Class& facts = runtime.classes[type];
  return facts.kind != jvm::ClassKind::Array && !facts.name.starts_with("java.lang.") &&
         !is(index, "api.common.typeinfo.TypeInformation") &&
         !is(index, "api.common.operators.Order");
}

bool Step::isUsersObject(Value value) const {
  const auto isOwn = [&](Value each) {
    return each.isObject() &&
           runtime.classes[runtime.heap.classOf(each)].origin == jvm::Origin::User;
  };
  const auto holdsOwn = [&](const jvm::Slot& slot) {
    return !runtime.classes[slot.field].isTransient && isOwn(slot.value);
  };
  return isOwn(value) ||
         (value.isObject() && std::ranges::any_of(runtime.heap[value.object()].slots, holdsOwn));
}

closure::Use Step::use(size_t index) const {
  return {call[index], name, location(), call.locationOf(index)};
}

closure::Level Step::cleanerLevel() const {
  return parseCleanerLevel(environment().options.read(Option::CleanerLevel).setting.value);
}

Shipment Step::clean(size_t index) const {
  if (call[index].isNull()) {
    runtime.rely(call[index]);
    session.reject({"java.lang.NullPointerException", "…", call.locationOf(index),
                    Message("graph.null-function", {{"call", name}})},
                   location());
  }
  const closure::Level level = cleanerLevel();
  return {use(index), level, session.inspector.cleanInEnvironment(use(index), level),
          session.jobs.size()};
}

Shipment Step::keep(size_t index) const {
  const closure::Level level =
      parseCleanerLevel(environment().options.peek(Option::CleanerLevel).setting.value);
  return {use(index), level, session.inspector.keep(use(index), level), session.jobs.size()};
}

Shipments Step::cleanAll() const {
  Shipments functions;
  for (size_t index = size(); index-- > 0;) {
    if (isFunction(index) && !is(index, "util.OutputTag")) functions.push_back(clean(index));
  }
  return functions;
}

Stream Step::create(Environment& environment, Shape shape, std::initializer_list<Stream> inputs,
                    OperatorSpec spec, Output output) const {
  const OptionValue& parallelism = environment.options.peek(Option::Parallelism);
  Transformation created{
      .shape = shape,
      .node = {.name = std::move(spec.name),
               .location = location(),
               .method = name,
               .parallelism = parallelism.number(),
               .strategy = {spec.strategy,
                            spec.strategy == Strategy::Always ? Cause::Default : Cause::Intrinsic,
                            location()},
               .yields = spec.yields,
               .state = spec.state,
               .outputType = std::move(output.type)},
      .functions = std::move(spec.functions),
      .parallelismBasis = parallelism.basis,
      .erased = std::move(output.erased),
      .unseenAt = output.unseenAt};
  for (const Stream& input : inputs) {
    readType(input);
    created.inputs.push_back(input.id);
    if (!input.isKeyed) continue;
    const TypeRef& key = session[input.id].node.keyType;
    demandEqual(*this, created.node.keyType, key, kUnsupported,
                "Key types if input KeyedStreams don't match: {} and {}.", "types.key-mismatch");
    created.isKeyed = true;
    created.node.keyType = key;
  }
  return {&environment, session.add(std::move(created))};
}

Stream Step::addOperator(std::initializer_list<Stream> inputs, OperatorSpec spec,
                         Output output) const {
  Environment& owner = *inputs.begin()->environment;
  const Stream stream = create(owner, Shape::Operator, inputs, std::move(spec), std::move(output));
  owner.roots.push_back(stream.id);
  return stream;
}

Stream Step::route(Shape shape, Stream input) const {
  if (shape != Shape::SideOutput) readType(input);
  const Transformation& from = session[input.id];
  return {input.environment, session.add({.shape = shape,
                                          .node = {.location = location(),
                                                   .parallelism = from.node.parallelism,
                                                   .outputType = from.node.outputType},
                                          .inputs = {input.id},
                                          .parallelismBasis = from.parallelismBasis})};
}

Stream Step::partition(Stream input, chaining::Setting<Partitioner> partitioner) const {
  const Stream stream = route(Shape::Partition, input);
  session[stream.id].partitioner = partitioner;
  return stream;
}

Stream Step::keyByConstant(Stream input) const { return keyBy(input, types::builtInType("byte")); }

Stream Step::keyBy(Stream input, const TypeRef& key, Shipments selector) const {
  Stream stream = partition(input, intrinsic(Partitioner::Hash));
  checkKeyType(*this, key);
  session[stream.id].node.keyType = key;
  session[stream.id].functions = std::move(selector);
  stream.isKeyed = true;
  return stream;
}

void Step::inheritParallelism(Stream stream, Stream from) const {
  const Transformation& input = session[from.id];
  const chaining::Setting<int>& given = input.node.parallelism;
  Transformation& heir = session[stream.id];
  heir.node.parallelism = {given.value,
                           given.cause == Cause::Unseen ? Cause::Unseen : Cause::Inherited,
                           given.location ? given.location : input.node.location};
  heir.parallelismBasis = input.parallelismBasis;
}

void Step::fixParallelismAtOne(Stream stream) const {
  Transformation& fixed = session[stream.id];
  fixed.node.parallelism = intrinsic(1);
  fixed.node.parallelismConfigured = true;
  fixed.parallelismBasis = {};
}

void Step::forceNonParallel(Stream stream) const {
  fixParallelismAtOne(stream);
  session[stream.id].node.maxParallelism = intrinsic(1);
  session[stream.id].isNonParallel = true;
}

void Step::readType(Stream stream) const {
  Transformation& read = session[stream.id];
  if (read.unseenAt) doubtTypes(session, Message("types.assume.result"), read.unseenAt);
  if (read.erased) {
    session.reject(erasedType(read), location());
    if (!runtime.isRehearsing()) read.erased.reset();
  } else if (!read.typeWasRead.value || read.typeWasRead.basis) {
    assignUndoably(runtime, read.typeWasRead, {true, guard()});
  }
}

Strategy Step::defaultStrategy() const {
  return has(traits::kOperatorsChainByDefault) ? Strategy::Always : Strategy::Head;
}

Value Step::wrap(std::string_view simpleName, Handle handle) const {
  return createHandle(runtime, concat({"org.apache.flink.streaming.api.datastream.", simpleName}),
                      std::move(handle), location());
}

Value Step::wrapStream(Stream stream) const {
  return wrap(stream.isKeyed ? "KeyedStream" : "DataStream", {HandleKind::Stream, stream});
}

Value Step::wrapOperator(Stream stream, std::string_view simpleName) const {
  session[stream.id].node.configurable = true;
  return wrap(simpleName,
              {simpleName == "DataStreamSink" ? HandleKind::Sink : HandleKind::Stream, stream});
}

Value Step::opaqueObject(std::string_view className) const {
  const Value object = runtime.heap.create(className, location());
  runtime.heap.change(object.object()).opaque = true;
  return object;
}

void Step::reject(std::string_view exception, std::string message) const {
  session.reject({exception, std::move(message)}, location());
}

closure::Level parseCleanerLevel(std::string_view name) {
  if (name == "NONE") return closure::Level::None;
  return name == "TOP_LEVEL" ? closure::Level::TopLevel : closure::Level::Recursive;
}

}  // namespace joblens::flink
