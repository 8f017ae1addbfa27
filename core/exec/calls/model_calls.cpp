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
  const bool converts =
      std::ranges::any_of(arguments.values, [&](Value value) { return needsType(machine, value); });
  const Method* signature = callee.method;
  if (signature == nullptr || machine.classes[signature->owner].origin != jvm::Origin::Library) {
    signature = jvm::chooseLibraryOverload(machine.classes, callee.owner, callee.name,
                                           typesOf(machine, arguments));
  }
  if (signature != nullptr && converts) convertArguments(machine, *signature, arguments);

  const jvm::Call call{kind,           callee.owner,     callee.name,
                       receiver,       arguments.values, arguments.locations,
                       arguments.site, signature};
  const Basis others = callWithRivals(machine, call);
  const Value result = withOtherElements(machine, call, machine.runtime.model->call(call));
  return machine.runtime.restingOn(result, others);
}

}  // namespace joblens::exec
