#include "exec/calls/selection.h"

#include <algorithm>

#include "base/text.h"
#include "classes/overloads.h"
#include "exec/conversions.h"

namespace joblens::exec {
namespace {

// As opposed to a default method of its interface, such as andThen, or one of Object's.
bool isFunctionalMethod(jvm::Classes& classes, ClassId lambda, std::string_view name,
                        size_t count) {
  if (isOneOf(name, {"toString", "equals", "hashCode", "getClass"})) return false;
  const jvm::Methods& inherited = classes.libraryMethods(lambda, name);
  const auto nearest = std::ranges::find(
      inherited, count, [](const Method* method) { return method->parameters.size(); });
  return nearest == inherited.end() || (*nearest)->isAbstract;
}

const Method* overrideOf(Machine& machine, ClassId type, const Method& method,
                         const Arguments& arguments) {
  if (method.isPrivate || method.isStatic || method.owner == type) return &method;
  jvm::Classes& classes = machine.classes;
  const jvm::Methods& candidates = classes.userMethods(type, method.name);
  const auto nearest = std::ranges::find_if(candidates, [&](const Method* next) {
    // Erasure leaves open which of a subclass's overloads stands for a generic method.
    return !next->isAbstract && jvm::canOverride(classes, *next, method) &&
           (candidates.size() <= 2 || next == &method ||
            jvm::chooseOverload(classes, {&next, 1}, typesOf(machine, {arguments.values})).applies);
  });
  return nearest != candidates.end() ? *nearest : &method;
}

}  // namespace

std::vector<Type> typesOf(Machine& machine, const Arguments& arguments) {
  std::vector<Type> types;
  types.reserve(arguments.values.size());
  for (size_t i = 0; i < arguments.values.size(); ++i) {
    const bool isKnown = i < arguments.types.size() && !arguments.types[i].is(Type::Form::Vague);
    types.push_back(isKnown ? arguments.types[i] : typeOfValue(machine, arguments.values[i]));
  }
  return types;
}

const Method* select(Machine& machine, ClassId type, const Callee& callee,
                     const Arguments& arguments) {
  jvm::Classes& classes = machine.classes;
  if (callee.method != nullptr && classes[callee.method->owner].origin == jvm::Origin::User)
    return callee.method;
  if (classes.userMethods(type, callee.name).empty()) return nullptr;
  const std::vector<Type> types = typesOf(machine, arguments);
  size_t compared = 0;
  const jvm::Overload choice = jvm::chooseUserOverload(classes, type, callee.name, types, compared);
  machine.runtime.spend(compared, arguments.site.location);
  const bool isOwn = choice.applies || callee.name == jvm::kConstructor ||
                     jvm::chooseLibraryOverload(classes, type, callee.name, types) == nullptr;
  return isOwn ? choice.method : nullptr;
}

const Method* findTarget(Machine& machine, Value receiver, ClassId type, const Callee& callee,
                         const Arguments& arguments) {
  jvm::Classes& classes = machine.classes;
  if (!receiver.isObject() || !type || classes[type].origin != jvm::Origin::User) return nullptr;
  const Method* method = select(machine, type, callee, arguments);
  if (method != nullptr) method = overrideOf(machine, type, *method, arguments);
  if (machine.bodies.hasCode(method)) return method;
  const bool runsBody = classes[type].kind == jvm::ClassKind::Lambda &&
                        (method != nullptr ||
                         isFunctionalMethod(classes, type, callee.name, arguments.values.size()));
  return runsBody ? classes[type].methods.front() : nullptr;
}

}  // namespace joblens::exec
