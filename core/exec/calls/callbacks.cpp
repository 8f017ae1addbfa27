// Functions that are handed to code which does not show whether or how it calls them.

#include <algorithm>

#include "base/limits.h"
#include "exec/calls/dispatch.h"
#include "exec/control/paths.h"
#include "exec/interpreter.h"

namespace joblens::exec {
namespace {

// A function is rehearsed until it puts nothing more in doubt, and at most this often.
constexpr size_t kMostCalls = 8;

// A lambda's body, or what a class has in place of the abstract methods of a library's interface.
jvm::Methods entryPointsOf(Machine& machine, Value function) {
  jvm::Classes& classes = machine.classes;
  const ClassId type = machine.heap.classOf(function);
  if (!function.isObject() || classes[type].loader == nullptr) return {};
  if (classes[type].kind == jvm::ClassKind::Lambda) return classes[type].methods;
  jvm::Methods found;
  for (const ClassId ancestor : classes.ancestors(type)) {
    for (const Method* method : classes[ancestor].methods) {
      if (machine.bodies.hasCode(method) && method->name != "equals" &&
          std::ranges::any_of(classes.libraryMethods(type, method->name), &Method::isAbstract))
        found.push_back(method);
    }
  }
  return found;
}

// A method reference takes as many arguments as its interface gives.
size_t countParameters(Machine& machine, const Method& method) {
  jvm::Classes& classes = machine.classes;
  if (!classes[method.owner].isMethodReference) return method.parameters.size();
  for (const ClassId interface : classes.ancestors(method.owner)) {
    for (const Method* own : classes.withMembers(interface).methods) {
      if (own->isAbstract) return own->parameters.size();
    }
    for (const Method& listed : jvm::abstractLibraryMethods(classes[interface].name)) {
      if (listed.name != "equals") return listed.parameters.size();
    }
  }
  return 1;
}

Basis assumeUnchanged(jvm::Runtime& runtime, std::string_view method, Location location) {
  return runtime.assumptions.add(
      {.id = runtime.placeId("call", location),
       .kind = AssumptionKind::Call,
       .message = Message("library.assume-unchanged", {{"call", method}}),
       .location = location,
       .assumed = "unchanged",
       .choices = {"unchanged"}});
}

}  // namespace

Basis Interpreter::mightCall(Value function, Basis basis) {
  if (!basis) return basis;
  Basis results = machine_.plain(basis);
  std::vector<Value> functions = machine_.runtime.rivalsOf(function);
  functions.push_back(function);
  for (const Value each : functions) {
    for (const Method* method : entryPointsOf(machine_, each)) {
      const Location location = machine_.heap[each.object()].location;
      const auto call = [&] {
        Arguments arguments{.site = {location, {}, location}};
        for (size_t i = countParameters(machine_, *method); i > 0; --i) {
          arguments.values.push_back(
              machine_.runtime.restingOn(machine_.runtime.leaveOpen({"element", location}), basis));
        }
        const Value result =
            callMethod(machine_, *method, Value::ofObject(each.object()), arguments);
        // An argument that is handed back stands for what the caller has read already.
        if (!machine_.runtime.isLeftOpen(result))
          results = machine_.runtime.withRivalsFrom(results, result);
      };
      const size_t earlierObjects = machine_.heap.size();
      size_t calls = 0;
      while (calls < kMostCalls && mightDo(machine_, basis, call, earlierObjects)) ++calls;
      if (calls == kMostCalls) machine_.runtime.assumptions.rely(basis);
    }
  }
  return results;
}

void Interpreter::assumeCalledBack(Value function, std::string_view method, Location location) {
  jvm::Runtime& runtime = machine_.runtime;
  const ClassId type = machine_.heap.classOf(function);
  if (!function.isObject() || machine_.classes[type].kind != jvm::ClassKind::Lambda ||
      machine_.classes[type].loader == nullptr)
    return;
  const Method& body = *machine_.classes[type].methods.front();
  if (!workOf(body).role.usesHandle) {
    // Models go by a function's interface, and nothing has shown this one's.
    if (machine_.classes[type].lacksTarget)
      mightCall(function, assumeUnchanged(runtime, method, location));
    return;
  }

  const std::string id = runtime.placeId("callback", location);
  runtime.assumptions.rely(
      runtime.assumptions.add({id,
                               AssumptionKind::Call,
                               Message("assume.callback", {{"method", method}}),
                               location,
                               "once",
                               {"once", "never"}}));
  if (const std::string* answer = runtime.assumptions.answer(id);
      answer != nullptr && *answer == "never")
    return;
  Arguments arguments{.site = {location, {}, location}};
  for (const jvm::Parameter& parameter : body.parameterNames) {
    arguments.values.push_back(
        runtime.leaveOpen(runtime.leftOutValue(parameter.location), parameter.name, {}));
  }
  callMethod(machine_, body, function, arguments);
}

}  // namespace joblens::exec
