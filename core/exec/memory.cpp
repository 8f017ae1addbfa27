#include "exec/memory.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "exec/control/paths.h"
#include "exec/statics.h"

namespace joblens::exec {
namespace {

constexpr std::string_view kNullPointer = "java.lang.NullPointerException";
constexpr std::string_view kOutOfBounds = "java.lang.ArrayIndexOutOfBoundsException";
// A longer array gets room for its elements only as they are set.
constexpr size_t kMostPresetElements = 256;
// Past this, a buffer's contents are taken to be unknown and are not kept.
constexpr size_t kMostBufferElements = 1 << 20;

bool isArray(Machine& machine, Value value) {
  return value.isObject() &&
         machine.classes[machine.heap[value.object()].type].kind == jvm::ClassKind::Array;
}

// No ID where the object has no such field.
FieldId fieldOf(Machine& machine, Value holder, const ir::Member& member) {
  const jvm::Object& object = machine.heap[holder.object()];
  if (object.opaque) return {};
  return member.field ? member.field : machine.classes.findField(object.type, member.name);
}

// The rivals of the holder that have the field too, each with its ID.
std::vector<std::pair<Value, FieldId>> rivalFields(Machine& machine, Value holder,
                                                   const ir::Member& member) {
  std::vector<std::pair<Value, FieldId>> found;
  for (const Value rival : machine.runtime.rivalsOf(holder)) {
    const FieldId field = fieldOf(machine, rival, member);
    if (field &&
        machine.classes.inherits(machine.heap.classOf(rival), machine.classes[field].owner))
      found.emplace_back(rival, field);
  }
  return found;
}

Value readField(Machine& machine, Value holder, const ir::Member& member, Location location) {
  if (!holder.isObject())
    return memberOfMissing(machine, holder, member.name, member.type, location);
  const jvm::Object& object = machine.heap[holder.object()];
  const Basis basis = machine.merge(holder.basis, object.basis);
  if (isArray(machine, holder) && !object.opaque)
    return machine.runtime.restingOn(Value::ofInt(static_cast<int64_t>(object.length())), basis);
  const FieldId field = fieldOf(machine, holder, member);
  if (!field) return unseenMember(machine, holder, member.name, member.type, location);
  if (machine.classes[field].isStatic && machine.classes[machine.classes[field].owner].loader)
    return getStatic(machine, {field}, location);
  return machine.runtime.restingOn(machine.heap.get(holder.object(), field), basis);
}

bool isInside(const jvm::Object& array, Value index) {
  return index.isIntegral() && index.integer >= 0 &&
         static_cast<uint64_t>(index.integer) < array.length();
}

// Throws, unless another answer might put the index inside the array.
void failOutside(Machine& machine, const jvm::Object& array, Value index, Basis basis,
                 Location location) {
  if (basis) return mightThrow(machine, machine.classes.require(kOutOfBounds), basis);
  machine.runtime.throwJava(kOutOfBounds,
                            concat({"Index ", std::to_string(index.integer),
                                    " out of bounds for length ", std::to_string(array.length())}),
                            location);
}

Value missingArgument(Machine& machine, Value index, Location location) {
  const std::string position = std::to_string(index.integer);
  const Value argument = machine.runtime.assumeUnknown(
      {"arg:" + position, AssumptionKind::Value, Message("assume.argument", {{"index", position}}),
       location},
      {concat({"args[", position, "]"}), location, machine.classes.classOf(Kind::String)});
  // The arguments end before one that is answered as absent.
  if (argument.isNull())
    machine.runtime.throwJava(kOutOfBounds,
                              concat({"Index ", position, " out of bounds for length ", position}),
                              location);
  return argument;
}

Value readElement(Machine& machine, Value array, Value index, const Type& type, Location location) {
  if (!array.isObject()) return memberOfMissing(machine, array, "[]", type, location);
  const jvm::Object& object = machine.heap[array.object()];
  array = machine.runtime.restingOn(array, object.basis);
  if (!index.isIntegral() || object.opaque)
    return unseenMember(machine, array, "[]", type, location);
  if (isInside(object, index)) {
    const auto at = static_cast<size_t>(index.integer);
    return machine.runtime.restingOn(at < object.elements.size()
                                         ? object.elements[at]
                                         : machine.heap.unsetElement(array.object()),
                                     array.basis);
  }
  failOutside(machine, object, index, array.basis, location);
  return array.object() == machine.mainArguments.object()
             ? missingArgument(machine, index, location)
             : unseenMember(machine, array, "[]", type, location);
}

// Another answer for `basis` would put the value at this index, which may be any.
void doubtElements(Machine& machine, Value array, Value index, Value value, Basis basis) {
  jvm::Object& object = machine.heap.change(array.object());
  if (!index.basis && isInside(object, index) && index.integer < std::ssize(object.elements)) {
    Value& element = object.elements[static_cast<size_t>(index.integer)];
    element = machine.runtime.either(element, value, basis);
  } else {
    object.basis = machine.merge(object.basis, machine.runtime.withRivalsFrom(basis, value));
  }
}

}  // namespace

Value allocate(Machine& machine, ClassId type, Location location) {
  initialize(machine, type);
  const Value object = machine.heap.create(type, location);
  // As for Lombok's logger: the class that implements the interface is not known.
  if (machine.classes[type].kind == jvm::ClassKind::Interface)
    machine.heap.change(object.object()).opaque = true;
  return object;
}

Value newArray(Machine& machine, const Type& type, std::span<const Value> sizes,
               Location location) {
  const Value size = sizes[0];
  if (size.isIntegral() && size.integer < 0 && !size.basis) {
    machine.runtime.throwJava("java.lang.NegativeArraySizeException", std::to_string(size.integer),
                              location);
  }
  const auto count =
      static_cast<size_t>(size.isIntegral() ? std::clamp<int64_t>(size.integer, 0, INT32_MAX) : 0);
  const Value array =
      machine.heap.createArray(jvm::erasedName(machine.classes, type.element()), {}, location);
  jvm::Object& object = machine.heap.change(array.object());
  object.basis = machine.plain(size.basis);
  object.unsetElements = static_cast<uint32_t>(count);
  if (count <= kMostPresetElements || sizes.size() > 1)
    machine.heap.fillArray(array.object(), count, location);
  machine.runtime.spend(object.elements.size() / 16, location);
  for (size_t i = 0; sizes.size() > 1 && i < count; ++i)
    object.elements[i] = newArray(machine, type.element(), sizes.subspan(1), location);
  return array;
}

Value getField(Machine& machine, Value holder, const ir::Member& member, Location location) {
  Value plain = holder;
  plain.basis = machine.plain(holder.basis);
  Value value = readField(machine, plain, member, location);
  if (plain.basis == holder.basis) return value;
  for (const auto& [rival, field] : rivalFields(machine, holder, member))
    value.basis =
        machine.runtime.withRivalsFrom(value.basis, machine.heap.get(rival.object(), field));
  return value;
}

void putField(Machine& machine, Value holder, const ir::Member& member, Value value,
              Location location) {
  jvm::Heap& heap = machine.heap;
  for (const auto& [rival, field] : rivalFields(machine, holder, member)) {
    const Value doubted =
        machine.runtime.either(heap.get(rival.object(), field), value, machine.plain(holder.basis));
    heap.set(rival.object(), field, doubted, location);
  }
  if (holder.isNull() && !holder.basis) machine.runtime.throwJava(kNullPointer, "", location);
  const FieldId field = holder.isObject() ? fieldOf(machine, holder, member) : FieldId();
  if (field && machine.classes[field].isStatic) return putStatic(machine, field, value, location);
  if (field) machine.runtime.store(holder, field, value, location);
}

Value getElement(Machine& machine, Value array, Value index, const Type& type, Location location) {
  Value source = array;
  source.basis = machine.plain(machine.merge(array.basis, index.basis));
  Value value = readElement(machine, source, index, type, location);
  if (!value.basis || (type.kind != Kind::Object && type.dimensions == 0)) return value;
  if (index.basis && array.isObject())
    value.basis = machine.runtime.withElementsAsRivals(value.basis, array.object());
  for (const Value rival : machine.runtime.rivalsOf(array)) {
    if (isArray(machine, rival))
      value.basis = machine.runtime.withElementsAsRivals(value.basis, rival.object());
  }
  return value;
}

void putElement(Machine& machine, Value array, Value index, Value value, Location location) {
  jvm::Runtime& runtime = machine.runtime;
  for (const Value rival : runtime.rivalsOf(array)) {
    if (isArray(machine, rival))
      doubtElements(machine, rival, index, value, machine.plain(array.basis));
  }
  if (array.isNull() && !array.basis) runtime.throwJava(kNullPointer, "", location);
  if (!array.isObject() || machine.heap[array.object()].opaque) return;

  const jvm::Object& object = machine.heap[array.object()];
  Basis chosen = machine.plain(index.basis);
  const bool isFarInBuffer = isInside(object, index) && value.isNumber() &&
                             static_cast<size_t>(index.integer) >= kMostBufferElements;
  const bool isLost = !index.isIntegral() || isFarInBuffer;
  if (isLost && !chosen) chosen = unseenMember(machine, {}, "[]", {}, location).basis;
  if (!isLost && !isInside(object, index)) {
    chosen = machine.merge(chosen, machine.plain(machine.merge(array.basis, object.basis)));
    failOutside(machine, object, index, chosen, location);
  }
  if (chosen) doubtElements(machine, array, {}, value, chosen);
  if (isLost || !isInside(object, index)) return;

  const auto at = static_cast<size_t>(index.integer);
  machine.heap.fillArray(array.object(), at + 1, location);
  const Value guarded =
      runtime.either(value, object.elements[at], machine.merge(runtime.guardOf(array), chosen));
  machine.heap.change(array.object()).elements[at] = guarded;
}

Value unseenMember(Machine& machine, Value source, std::string_view member, const Type& type,
                   Location location) {
  jvm::Runtime& runtime = machine.runtime;
  jvm::Unknown facts =
      source.isUnknown() ? machine.heap.facts(source) : jvm::Unknown{.location = location};
  facts.label += concat({facts.label.empty() || member == "[]" ? "" : ".", member});
  facts.type = type.dimensions == 0 && !type.is(Type::Form::Vague) ? type.base : ClassId();
  if (source.basis) return machine.heap.unknown(std::move(facts), source.basis);
  // Compiled code has no text to quote.
  const std::string_view written = runtime.sources.text(location);
  const Message message("assume.unseen",
                        {{"text", shorten(written.empty() ? facts.label : written, 80)}});
  return runtime.assumeUnknown(
      {runtime.placeId("value", location), AssumptionKind::Value, message, location},
      std::move(facts));
}

Value memberOfMissing(Machine& machine, Value source, std::string_view member, const Type& type,
                      Location location) {
  if (source.isNull()) {
    if (!source.basis) machine.runtime.throwJava(kNullPointer, "", location);
    mightThrow(machine, machine.classes.require(kNullPointer), source.basis);
  }
  return unseenMember(machine, source, member, type, location);
}

}  // namespace joblens::exec
