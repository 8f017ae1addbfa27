#include "exec/interpreter.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "classes/overloads.h"
#include "exec/calls/selection.h"
#include "exec/control/frames.h"
#include "exec/control/paths.h"
#include "exec/memory.h"
#include "exec/statics.h"

namespace joblens::exec {
namespace {

// The frames of the model that calls back, or of the whole cleaner, lie below such a call.
constexpr size_t kCallbackWeight = 24;

Arguments argumentsAt(Location location, std::span<const Value> values) {
  return {.values = {values.begin(), values.end()}, .site = {location, {}, location}};
}

}  // namespace

std::optional<Value> Interpreter::invoke(Value receiver, std::string_view method,
                                         std::span<const Value> arguments, ClassId declaredIn) {
  if (!receiver.isObject()) return std::nullopt;
  jvm::Classes& classes = machine_.classes;
  const jvm::Object& object = machine_.heap[receiver.object()];
  if (classes[object.type].loader == nullptr) return std::nullopt;
  const DepthGuard guard(machine_.depth, limits::kCallDepth, object.location, kCallbackWeight);
  Arguments given = argumentsAt(object.location, arguments);

  jvm::Methods candidates = classes.userMethods(declaredIn ? declaredIn : object.type, method);
  std::erase_if(candidates, [&](const Method* next) {
    return next->isAbstract || next->isStatic || (declaredIn && next->owner != declaredIn);
  });
  const Method* chosen = jvm::chooseOverload(classes, candidates, typesOf(machine_, given)).method;
  if (chosen == nullptr) {
    if (classes[object.type].kind != jvm::ClassKind::Lambda || declaredIn ||
        isOneOf(method, {"toString", "equals", "hashCode", "getClass", "writeReplace"}))
      return std::nullopt;
    chosen = classes[object.type].methods.front();
  }
  if (declaredIn || !machine_.runtime.assumptions.hasRivals(receiver.basis))
    return callMethod(machine_, *chosen, receiver, given);
  return callVirtual(machine_, receiver, {.name = method}, std::move(given));
}

std::optional<Value> Interpreter::invokeStatic(ClassId type, std::string_view method,
                                               std::span<const Value> arguments) {
  if (!overrides(type, method)) return std::nullopt;
  const Location location = machine_.classes[type].location;
  const DepthGuard guard(machine_.depth, limits::kCallDepth, location, kCallbackWeight);
  return callStatic(machine_, {type, method}, argumentsAt(location, arguments));
}

std::optional<Value> Interpreter::construct(ClassId type, std::span<const Value> arguments) {
  if (!type || machine_.classes[type].loader == nullptr) return std::nullopt;
  const Location location = machine_.classes[type].location;
  const DepthGuard guard(machine_.depth, limits::kCallDepth, location, kCallbackWeight);
  const Value object = allocate(machine_, type, location);
  callConstructor(machine_, object, {type, jvm::kConstructor}, argumentsAt(location, arguments));
  return object;
}

Value Interpreter::invokeMember(const Method& method, Value receiver,
                                std::span<const Value> arguments) {
  const DepthGuard guard(machine_.depth, limits::kCallDepth, method.location, kCallbackWeight);
  const Callee callee{method.owner, method.name, &method};
  Arguments given = argumentsAt(method.location, arguments);
  if (method.isStatic) return callStatic(machine_, callee, std::move(given));
  if (method.name != jvm::kConstructor)
    return callVirtual(machine_, receiver, callee, std::move(given));
  const Value object = allocate(machine_, method.owner, machine_.classes[method.owner].location);
  callConstructor(machine_, object, callee, std::move(given));
  return object;
}

bool Interpreter::overrides(ClassId type, std::string_view method) {
  return !std::ranges::all_of(machine_.classes.userMethods(type, method), &Method::isAbstract);
}

void Interpreter::initializeClass(ClassId type) { initialize(machine_, type); }

Value Interpreter::staticValue(FieldId field) {
  const jvm::Field& facts = machine_.classes[field];
  if (machine_.classes[facts.owner].loader == nullptr) return {};
  return getStatic(machine_, {field}, facts.location);
}

Location Interpreter::staticAssignment(FieldId field) {
  return exec::staticAssignment(machine_, field);
}

void Interpreter::mightThrow(ClassId exception, Basis basis) {
  exec::mightThrow(machine_, exception, basis);
}

bool Interpreter::catches(ClassId exception) { return isCaught(machine_, exception); }

}  // namespace joblens::exec
