#include "exec/conversions.h"

#include "base/text.h"
#include "classes/overloads.h"
#include "exec/memory.h"

namespace joblens::exec {
namespace {

constexpr ptrdiff_t kMostFreshElements = 64;

// Lambdas that were just put into a generic container, as by Arrays.asList(a -> a), take its type
// argument. A connector's type argument is its record's type, so those are left alone.
void targetContents(Machine& machine, Value container, const Type& held) {
  const jvm::Object& object = machine.heap[container.object()];
  const jvm::Class& type = machine.classes[object.type];
  if (type.origin != jvm::Origin::User && type.kind != jvm::ClassKind::Array &&
      !type.name.starts_with("java.") && !contains(type.name, ".tuple."))
    return;
  for (const jvm::Slot& slot : object.slots) {
    giveTarget(machine, slot.value, {&held, 1});
    if (slot.value.isObject() && slot.value.object() != container.object() &&
        machine.classes[machine.heap.classOf(slot.value)].kind == jvm::ClassKind::Array)
      targetContents(machine, slot.value, held);
  }
  // Older elements have had their turn.
  for (auto element = object.elements.rbegin();
       element != object.elements.rend() && element - object.elements.rbegin() < kMostFreshElements;
       ++element)
    giveTarget(machine, *element, {&held, 1});
}

// A job is taken to be run with settings under which its casts hold.
void checkCast(Machine& machine, Value value, const Type& type, Location location) {
  jvm::Runtime& runtime = machine.runtime;
  if (!value.isObject() || value.basis || runtime.control || !type.is(Type::Form::Exact) ||
      type.dimensions > 0)
    return;
  const jvm::Object& object = machine.heap[value.object()];
  const jvm::Class& actual = machine.classes[object.type];
  const jvm::Class& wanted = machine.classes[type.base];
  const bool isOwn = actual.origin == jvm::Origin::User && actual.kind != jvm::ClassKind::Lambda &&
                     wanted.origin == jvm::Origin::User &&
                     !machine.classes.unknownAncestor(object.type);
  const bool isModelled = object.isExact && wanted.origin != jvm::Origin::Unknown;
  if (!(isOwn || isModelled) || machine.classes.inherits(object.type, wanted.name)) return;
  const std::string_view word = runtime.settings.java > 8 ? "class " : "";
  runtime.throwJava("java.lang.ClassCastException",
                    concat({word, actual.name, " cannot be cast to ", word, wanted.name, "…"}),
                    location);
}

}  // namespace

Value coerce(Machine& machine, Value value, const Type& type, Location location) {
  if (!type.base || type.is(Type::Form::Vague)) return value;
  if (value.isNumber()) return type.dimensions == 0 ? jvm::convertNumber(value, type.kind) : value;
  if (value.isNull() && value.basis && type.is(Type::Form::Primitive) && type.dimensions == 0)
    return unseenMember(machine, value, "null", type, location);
  if (value.isObject()) {
    giveTarget(machine, value, {&type, 1});
    if (const ClassId held = jvm::heldInterface(machine.classes, type))
      targetContents(machine, value, jvm::typeOf(machine.classes, held));
  }
  if (!value.isUnknown() || type.dimensions > 0 || type.is(Type::Form::Variable)) return value;
  jvm::Model& model = *machine.runtime.model;
  if (model.isHandleClass(type.base)) return model.handleFor(value, type.base, location);

  jvm::Unknown facts = machine.heap.facts(value);
  const std::string& name = machine.classes[type.base].name;
  if (name == "java.lang.Object" || machine.classes.inherits(facts.type, name)) return value;
  facts.type = type.base;
  return machine.heap.unknown(std::move(facts), value.basis);
}

Value cast(Machine& machine, Value value, std::span<const Type> types, Location location) {
  if (types.size() > 1) giveTarget(machine, value, types);
  checkCast(machine, value, types[0], location);
  return coerce(machine, value, types[0], location);
}

bool isOfType(Machine& machine, Value value, const Type& type) {
  if (value.isNull() || !type.base) return !value.isNull();
  const Type actual = typeOfValue(machine, value);
  if (actual.dimensions > 0 || type.dimensions > 0)
    return jvm::fits(machine.classes, actual, type, true);
  const std::string& name = machine.classes[type.base].name;
  return name == "java.lang.Object" || machine.heap.isInstance(value, name);
}

Value testInstance(Machine& machine, Value value, const Type& type, Location location) {
  if (const auto assumed = machine.runtime.model->testClass(value, type.base, location))
    return *assumed;
  const bool isMatch = !value.isUnknown() && isOfType(machine, value, type);
  // An object of a class that is not known may be anything.
  const bool isOpen =
      value.isUnknown() || (!isMatch && value.isObject() &&
                            (machine.heap[value.object()].opaque ||
                             machine.classes.unknownAncestor(machine.heap.classOf(value))));
  const Basis basis = machine.plain(value.basis);
  if (!isOpen) return machine.runtime.restingOn(Value::ofBoolean(isMatch), basis);
  return machine.heap.unknown({"instanceof", location, machine.classes.classOf(Kind::Boolean)},
                              basis);
}

bool lacksTarget(const Machine& machine, Value value) {
  return value.isObject() && machine.classes[machine.heap[value.object()].type].lacksTarget;
}

// A lambda is serializable exactly if the first interface that it is converted to is.
void giveTarget(Machine& machine, Value value, std::span<const Type> interfaces) {
  if (!lacksTarget(machine, value)) return;
  jvm::Classes& classes = machine.classes;
  std::vector<ClassId> ids;
  for (const Type& type : interfaces) {
    if (!type.base || type.dimensions > 0) return;
    if (classes[type.base].kind != jvm::ClassKind::Interface &&
        classes[type.base].origin != jvm::Origin::Unknown)
      return;
    ids.push_back(type.base);
  }
  const ClassId lambda = machine.heap.classOf(value);
  classes[lambda].lacksTarget = false;
  if (const ClassId result = jvm::heldInterface(classes, interfaces[0]))
    machine.resultInterfaces[lambda] = result;
  classes.setInterfaces(lambda, std::move(ids));
  classes[lambda].hooks.writeReplace = machine.runtime.isSerializable(lambda) != jvm::Answer::No;
}

Type typeOfValue(Machine& machine, Value value) {
  if (value.isNull()) return {.form = Type::Form::Null};
  const ClassId type = machine.heap.classOf(value);
  if (!lacksTarget(machine, value)) return jvm::typeOf(machine.classes, type);
  return {.form = Type::Form::Function, .arity = machine.classes[type].arity};
}

}  // namespace joblens::exec
