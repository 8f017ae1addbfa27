#include "exec/calls/model_calls.h"

#include <algorithm>

#include "classes/overloads.h"
#include "exec/calls/selection.h"
#include "exec/control/paths.h"
#include "exec/conversions.h"

namespace joblens::exec {
namespace {

constexpr size_t kStepsPerLibraryCall = 8;

bool needsType(const Machine& machine, Value value) {
  return value.isUnknown() || lacksTarget(machine, value);
}

// Models take variable arguments as source has them. An array whose length is in doubt stays whole.
void unpack(Machine& machine, Arguments& arguments) {
  if (arguments.values.empty() || !arguments.values.back().isObject()) return;
  const Value packed = arguments.values.back();
  const jvm::Object& array = machine.heap[packed.object()];
  const auto isArray = [&](Value value) {
    return value.isObject() &&
           machine.classes[machine.heap.classOf(value)].kind == jvm::ClassKind::Array;
  };
  // A single array or null would itself be taken for the variable arguments.
  const bool isAmbiguous =
      array.elements.size() == 1 && (isArray(array.elements[0]) || array.elements[0].isNull());
  if (!isArray(packed) || packed.basis || array.basis || array.opaque || array.unsetElements > 0 ||
      isAmbiguous)
    return;
  arguments.values.pop_back();
  arguments.values.insert(arguments.values.end(), array.elements.begin(), array.elements.end());
}

// Lambdas and unknowns take the types of their parameters.
void convertArguments(Machine& machine, const Method& signature, Arguments& arguments) {
  std::vector<Value>& values = arguments.values;
  for (size_t i = 0; i < values.size(); ++i) {
    if (!needsType(machine, values[i])) continue;
    const Type parameter = jvm::parameterFor(machine.classes, signature, i);
    if (!parameter.base || machine.classes[parameter.base].name == "java.lang.Object") {
      const Type held = jvm::typeOf(machine.classes, arguments.held);
      giveTarget(machine, values[i], {&held, 1});
    } else if (values[i].isUnknown()
                   ? machine.runtime.model->isHandleClass(parameter.base)
                   : machine.classes[parameter.base].origin != jvm::Origin::Unknown) {
      values[i] = coerce(machine, values[i], parameter, arguments.site.location);
    }
  }
}

// A static method, such as Collections.addAll, may change the collection or array that it is given.
void callWithRivals(Machine& machine, jvm::Call call, std::vector<Value> values) {
  call.arguments = values;
  for (Value& argument : values) {
    const Value given = argument;
    for (const Value rival : machine.runtime.rivalsOf(given)) {
      if (machine.classes[machine.heap.classOf(rival)].origin != jvm::Origin::Library) continue;
      argument = rival;
      mightDo(machine, given.basis, [&] { machine.runtime.model->call(call); });
    }
    argument = given;
  }
}

// Where the key or the position is in doubt, any element could have been the result.
Value withOtherElements(Machine& machine, const jvm::Call& call, Value result) {
  const bool isPlain = result.isNumber() || result.isString() || result.isBoolean();
  const bool givesElement =
      call.signature != nullptr && call.signature->returns == "java.lang.Object";
  if (!result.basis || (isPlain && !givesElement) || !call.receiver.isObject() ||
      result.object() == call.receiver.object())
    return result;
  const jvm::Object& container = machine.heap[call.receiver.object()];
  const bool isByPosition = call.arguments.empty() || call[0].isNumber();
  if (!container.elements.empty() && (call[0].basis || (container.basis && isByPosition)))
    result.basis =
        machine.runtime.assumptions.withRival(result.basis, {call.receiver.object(), true});
  return result;
}

}  // namespace

Value callModel(Machine& machine, jvm::CallKind kind, const Callee& callee, Value receiver,
                Arguments arguments) {
  machine.runtime.spend(kStepsPerLibraryCall, arguments.site.location);
  const Method* signature = callee.method;
  if (signature == nullptr || machine.classes[signature->owner].origin != jvm::Origin::Library) {
    signature = jvm::chooseLibraryOverload(machine.classes, callee.owner, callee.name,
                                           typesOf(machine, arguments));
  }
  if (signature != nullptr && signature->isVarargs && arguments.isPacked)
    unpack(machine, arguments);
  if (signature != nullptr) convertArguments(machine, *signature, arguments);

  const jvm::Call call{kind,           callee.owner,     callee.name,
                       receiver,       arguments.values, arguments.locations,
                       arguments.site, signature};
  const auto hasRivals = [&](Value value) {
    return machine.runtime.assumptions.hasRivals(value.basis);
  };
  if (kind == jvm::CallKind::Static && std::ranges::any_of(arguments.values, hasRivals))
    callWithRivals(machine, call, arguments.values);
  return withOtherElements(machine, call, machine.runtime.model->call(call));
}

}  // namespace joblens::exec
