#include "exec/calls/rival_arguments.h"

#include <algorithm>

#include "classes/overloads.h"
#include "exec/calls/dispatch.h"
#include "exec/control/paths.h"

namespace joblens::exec {
namespace {

bool isOf(Machine& machine, Value value, jvm::Origin origin) {
  return value.isObject() && machine.classes[machine.heap.classOf(value)].origin == origin;
}

bool isJdks(const Machine& machine, const jvm::Call& call) {
  return call.owner && machine.classes[call.owner].name.starts_with("java.");
}

// Whether the method reads or fills this argument, as with a collection or an array, and does not
// merely keep it.
bool looksInto(Machine& machine, const jvm::Call& call, size_t index, Value rival) {
  if (call.signature == nullptr) return false;
  const Type parameter = jvm::parameterFor(machine.classes, *call.signature, index);
  const ClassId type = machine.heap.classOf(rival);
  if (parameter.dimensions > 0) return machine.classes[type].kind == jvm::ClassKind::Array;
  return parameter.base && machine.classes[parameter.base].name != "java.lang.Object" &&
         machine.classes.inherits(type, parameter.base);
}

// Whether a doubt may have decided which of the receiver's elements the call gives.
bool picksInDoubt(Machine& machine, const jvm::Call& call) {
  const bool isByPosition = call.arguments.empty() || call[0].isNumber();
  const auto isFunction = [&](Value each) { return isOf(machine, each, jvm::Origin::User); };
  return call[0].basis || (machine.heap[call.receiver.object()].basis && isByPosition) ||
         std::ranges::any_of(call.arguments, isFunction);
}

}  // namespace

Basis callWithRivals(Machine& machine, const jvm::Call& call) {
  jvm::Runtime& runtime = machine.runtime;
  const bool isStatic = call.kind == jvm::CallKind::Static;
  Basis results;
  if (!isStatic && !isJdks(machine, call)) return results;
  for (size_t i = 0; i < call.arguments.size(); ++i) {
    if (isJdks(machine, call)) callObjectMethodsOfRivals(machine, call[i], call.site.location);
    for (const Value rival : runtime.rivalsOf(call[i])) {
      if (!isOf(machine, rival, jvm::Origin::Library)) continue;
      const bool isLookedInto = looksInto(machine, call, i, rival);
      // A static method may fill what it takes as an Object, as System.arraycopy does.
      if (!isStatic && !isLookedInto) continue;
      std::vector<Value> arguments(call.arguments.begin(), call.arguments.end());
      arguments[i] = rival;
      jvm::Call other = call;
      other.arguments = arguments;
      Value result;
      mightDo(machine, call[i].basis, [&] { result = runtime.model->call(other); });
      if (isLookedInto && result.isObject())
        results =
            machine.merge(results, runtime.withRivalsFrom(machine.plain(call[i].basis), result));
    }
  }
  return results;
}

void callObjectMethodsOfRivals(Machine& machine, Value value, Location location) {
  for (const Value rival : machine.runtime.rivalsOf(value)) {
    if (!isOf(machine, rival, jvm::Origin::User)) continue;
    for (const std::string_view name : {"toString", "hashCode", "equals"}) {
      for (const Method* method : machine.classes.userMethods(machine.heap.classOf(rival), name)) {
        if (method->isStatic || !machine.bodies.hasCode(method)) continue;
        const Arguments arguments{.values = std::vector(method->parameters.size(), rival),
                                  .site = {location, {}, location}};
        mightDo(machine, value.basis, [&] { callMethod(machine, *method, rival, arguments); });
        break;
      }
    }
  }
}

Value withOtherElements(Machine& machine, const jvm::Call& call, Value result) {
  const bool isPlain = result.isNumber() || result.isString() || result.isBoolean();
  const bool givesElement =
      call.signature != nullptr && call.signature->returns == "java.lang.Object";
  if (!result.basis || (isPlain && !givesElement) ||
      (result.isObject() && result.object() == call.receiver.object()))
    return result;
  const auto offer = [&](Value container) {
    if (container.isObject())
      result.basis = machine.runtime.withElementsAsRivals(result.basis, container.object());
  };
  if (call.receiver.isObject() && picksInDoubt(machine, call)) offer(call.receiver);
  // As Collections.max does.
  if (call.kind == jvm::CallKind::Static && givesElement)
    std::ranges::for_each(call.arguments, offer);
  return result;
}

}  // namespace joblens::exec
