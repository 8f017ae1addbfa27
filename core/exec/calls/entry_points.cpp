// Starts code that nothing in the input calls, with unknowns for what its caller would supply.

#include <algorithm>

#include "base/text.h"
#include "exec/calls/dispatch.h"
#include "exec/conversions.h"
#include "exec/interpreter.h"
#include "exec/memory.h"
#include "exec/statics.h"

namespace joblens::exec {
namespace {

ClassId classFor(const Type& type) { return type.dimensions == 0 ? type.base : ClassId(); }

Arguments entryArguments(Machine& machine, const Method& method) {
  Arguments arguments{.types = machine.classes.signatureOf(method).parameters};
  for (size_t i = 0; i < arguments.types.size(); ++i) {
    const Type& type = arguments.types[i];
    const auto [name, location] = i < method.parameterNames.size()
                                      ? method.parameterNames[i]
                                      : jvm::Parameter{"?", machine.classes[method.owner].location};
    const Message message("assume.parameter", {{"method", method.name}, {"name", name}});
    arguments.values.push_back(
        type.kind == Kind::String && type.dimensions == 1
            ? machine.mainArguments
            : machine.runtime.leaveOpen(
                  {concat({"name:", name}), AssumptionKind::Value, message, location}, name,
                  classFor(type)));
  }
  return arguments;
}

// Whoever calls a method that the input never calls, such as a framework, also sets up its object.
void openUnsetFields(Machine& machine, Value object) {
  jvm::Runtime& runtime = machine.runtime;
  for (const ClassId type : machine.classes.ancestors(machine.heap.classOf(object))) {
    if (machine.classes[type].loader == nullptr) continue;
    for (const FieldId id : machine.classes[type].fields) {
      const jvm::Field& field = machine.classes[id];
      if (field.role != jvm::FieldRole::Declared || field.isStatic) continue;
      const bool isInjected = !field.annotations.empty() && !field.isFinal;
      const bool isSet = machine.heap.slot(object.object(), id) != nullptr;
      if (isSet && !isInjected) continue;
      const Assumption assumption{concat({"name:", field.name}), AssumptionKind::Value,
                                  Message("assume.field", {{"name", field.name}}), field.location};
      const bool keepsDefault = isSet && runtime.assumptions.answer(assumption.id) == nullptr;
      const Value given = runtime.leaveOpen(assumption, field.name, classFor(field.genericType));
      machine.heap.set(object.object(), id,
                       keepsDefault
                           ? runtime.restingOn(machine.heap.get(object.object(), id), given.basis)
                           : coerce(machine, given, field.genericType, field.location),
                       field.location);
    }
  }
}

}  // namespace

void Interpreter::runEntry(const Method& method, Value mainArguments) {
  machine_.mainArguments = mainArguments;
  initialize(machine_, method.owner);
  const bool isConstructor = method.name == jvm::kConstructor;
  const Value self =
      method.isStatic ? Value() : createAlone(method.owner, isConstructor ? &method : nullptr);
  if (isConstructor) return;
  if (self.isObject() && method.name != "main") openUnsetFields(machine_, self);
  callMethod(machine_, method, self, entryArguments(machine_, method));
}

Value Interpreter::createAlone(ClassId type, const Method* constructor) {
  jvm::Classes& classes = machine_.classes;
  const jvm::Class& definition = classes.linked(type);
  const auto outerField = std::ranges::find(definition.fields, jvm::FieldRole::Outer,
                                            [&](FieldId id) { return classes[id].role; });
  const bool isInner = outerField != definition.fields.end();
  const Value outer = isInner ? createAlone(definition.enclosing) : Value();
  const jvm::Methods& all = classes.userMethods(type, jvm::kConstructor);
  if (constructor == nullptr && !all.empty()) {
    constructor = *std::ranges::min_element(
        all, {}, [](const Method* next) { return next->parameters.size(); });
  }
  Arguments given = constructor != nullptr ? entryArguments(machine_, *constructor) : Arguments();
  const Location location = given.site.location = definition.nameLocation;

  const Value object = allocate(machine_, type, location);
  if (isInner) machine_.heap.set(object.object(), *outerField, outer, location);
  callConstructor(machine_, object, {type, jvm::kConstructor, constructor}, std::move(given));
  return object;
}

}  // namespace joblens::exec
