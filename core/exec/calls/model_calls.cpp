#include "exec/calls/model_calls.h"

#include <algorithm>

#include "classes/overloads.h"
#include "exec/calls/rival_arguments.h"
#include "exec/calls/selection.h"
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
  const Basis others = callWithRivals(machine, call);
  const Value result = withOtherElements(machine, call, machine.runtime.model->call(call));
  return machine.runtime.restingOn(result, others);
}

}  // namespace joblens::exec
