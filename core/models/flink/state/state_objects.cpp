#include "models/flink/state/state_objects.h"

#include <algorithm>

#include "base/text.h"
#include "models/notes.h"

namespace joblens::flink {
namespace {

using library::readNote;
using library::writeNote;
using types::StateKind;

constexpr std::string_view kStatePackage = "org.apache.flink.api.common.state.";
constexpr std::string_view kTtlConfig = "org.apache.flink.api.common.state.StateTtlConfig";
constexpr std::string_view kTypeInformation =
    "org.apache.flink.api.common.typeinfo.TypeInformation";
constexpr std::string_view kTypeSerializer = "org.apache.flink.api.common.typeutils.TypeSerializer";

constexpr std::string_view kArgumentNotes[] = {"first argument", "second argument",
                                               "third argument"};
constexpr std::string_view kTtlConfigNote = "time-to-live";
constexpr std::string_view kTtlLengthNote = "length of the time-to-live";
constexpr std::string_view kSchemaNote = "schema as JSON";

struct DescriptorClass {
  std::string_view name;
  StateKind kind;
  // The constructor's arguments that give types.
  size_t firstType = 1;
  size_t typeCount = 1;
};

constexpr DescriptorClass kDescriptorClasses[] = {
    {"ValueStateDescriptor", StateKind::Value},
    {"ListStateDescriptor", StateKind::List},
    {"MapStateDescriptor", StateKind::Map, 1, 2},
    {"ReducingStateDescriptor", StateKind::Reducing, 2},
    {"AggregatingStateDescriptor", StateKind::Aggregating, 2},
};

const DescriptorClass* descriptorClassOf(jvm::Classes& classes, jvm::ClassId type) {
  for (const jvm::ClassId ancestor : classes.ancestors(type)) {
    if (!classes[ancestor].name.starts_with(kStatePackage)) continue;
    const auto* found =
        std::ranges::find(kDescriptorClasses, classes.simpleName(ancestor), &DescriptorClass::name);
    if (found != std::end(kDescriptorClasses)) return found;
  }
  return nullptr;
}

// So that it can take a note.
Value asObject(jvm::Runtime& runtime, Value result, std::string_view className, Location location) {
  if (result.isObject()) return result;
  const Value object = runtime.heap.create(className, location);
  runtime.heap.change(object.object()).opaque = true;
  return object;
}

Value keepConstructorArguments(jvm::Runtime& runtime, const jvm::Call& call, Value result) {
  const std::string_view owner = runtime.classes[call.owner].name;
  if (!owner.starts_with("org.apache.flink.") || !call.receiver.isObject()) return result;
  if (owner == concat({kTtlConfig, "$Builder"}))
    writeNote(runtime, call.receiver, kTtlLengthNote, library::millisecondsOf(runtime, call[0]));
  if (!owner.ends_with("StateDescriptor") && !owner.ends_with("Serializer")) return result;
  for (size_t i = 0; i < std::min(call.arguments.size(), std::size(kArgumentNotes)); ++i)
    writeNote(runtime, call.receiver, kArgumentNotes[i], call[i]);
  return result;
}

Value keepTimeToLive(jvm::Runtime& runtime, const jvm::Call& call, Value result) {
  if (call.receiver.isObject()) writeNote(runtime, call.receiver, kTtlConfigNote, call[0]);
  return result;
}

Value keepLength(jvm::Runtime& runtime, const jvm::Call& call, Value result) {
  if (result.isObject() && runtime.classes[call.owner].name.starts_with(kTtlConfig))
    writeNote(runtime, result, kTtlLengthNote, library::millisecondsOf(runtime, call[0]));
  return result;
}

Value passLengthOn(jvm::Runtime& runtime, const jvm::Call& call, Value result) {
  if (result.isObject() && runtime.classes[call.owner].name.starts_with(kTtlConfig))
    writeNote(runtime, result, kTtlLengthNote, readNote(runtime, call.receiver, kTtlLengthNote));
  return result;
}

Value keepSerializedType(jvm::Runtime& runtime, const jvm::Call& call, Value result) {
  // The type is asked for its serializer, or is given to the runtime context.
  const Value type = runtime.heap.isInstance(call[0], kTypeInformation) ? call[0] : call.receiver;
  if (!type.isObject() || !runtime.heap.isInstance(type, kTypeInformation)) return result;
  const Value serializer = asObject(runtime, result, kTypeSerializer, call.site.location);
  writeNote(runtime, serializer, kArgumentNotes[0], type);
  return serializer;
}

// A generated class gives a long schema in several pieces.
Value keepSchemaText(jvm::Runtime& runtime, const jvm::Call& call, Value result) {
  if (!runtime.classes[call.owner].name.starts_with("org.apache.avro.Schema") ||
      !result.isObject() || !std::ranges::all_of(call.arguments, &Value::isString))
    return result;
  std::string text;
  for (const Value piece : call.arguments) text += runtime.heap.text(piece);
  writeNote(runtime, result, kSchemaNote, runtime.heap.string(text, runtime.basisOf(call)));
  return result;
}

constexpr std::pair<std::string_view, Value (*)(jvm::Runtime&, const jvm::Call&, Value)>
    kNoteTakers[] = {
        {"<init>", keepConstructorArguments},
        {"enableTimeToLive", keepTimeToLive},
        {"newBuilder", keepLength},
        {"setTtl", keepLength},
        {"build", passLengthOn},
        {"createSerializer", keepSerializedType},
        {"parse", keepSchemaText},
};

}  // namespace

Value noteStateObject(Session& session, const jvm::Call& call, Value result) {
  for (const auto& [method, takeNote] : kNoteTakers) {
    if (call.owner && call.name == method) return takeNote(session.runtime, call, result);
  }
  return result;
}

std::vector<Value> keptArguments(jvm::Runtime& runtime, Value object) {
  std::vector<Value> kept;
  for (const std::string_view note : kArgumentNotes)
    kept.push_back(readNote(runtime, object, note));
  while (!kept.empty() && kept.back().isNull()) kept.pop_back();
  return kept;
}

std::string avroSchemaIn(jvm::Runtime& runtime, Value schema, Basis& basis) {
  const Value text = readNote(runtime, schema, kSchemaNote);
  if (!text.isString()) return "";
  basis = runtime.assumptions.merge(
      basis, runtime.assumptions.withoutRivals(runtime.restingOn(text, schema.basis).basis));
  return runtime.heap.text(text);
}

std::optional<Descriptor> descriptorIn(Session& session, Value value) {
  jvm::Runtime& runtime = session.runtime;
  const DescriptorClass* type =
      value.isObject() ? descriptorClassOf(runtime.classes, runtime.heap.classOf(value)) : nullptr;
  const std::vector<Value> given = keptArguments(runtime, value);
  if (type == nullptr || given.size() < type->firstType + type->typeCount) return std::nullopt;
  const std::span<const Value> types = std::span(given).subspan(type->firstType, type->typeCount);
  const Value config = readNote(runtime, value, kTtlConfigNote);
  Descriptor descriptor{.kind = type->kind,
                        .name = given[0],
                        .types = {types.begin(), types.end()},
                        .location = runtime.heap[value.object()].location,
                        .basis = runtime.assumptions.merge(value.basis, config.basis)};
  if (config.isNull() ||
      config.object() ==
          session.library.staticField(runtime.classes.require(kTtlConfig), "DISABLED", {}).object())
    return descriptor;
  const Value length = readNote(runtime, config, kTtlLengthNote);
  descriptor.timeToLiveMillis = length.isNull() ? runtime.heap.unknown({"…"}, {}) : length;
  return descriptor;
}

}  // namespace joblens::flink
