#include "frontend/java/run/interpreter.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/binding/binder.h"
#include "frontend/java/names/overloads.h"

namespace joblens::java {

Interpreter::Interpreter(Declarations& declarations, flink::Api& api)
    : declarations_(declarations),
      runtime_(declarations.runtime),
      classes_(runtime_.classes),
      heap_(runtime_.heap),
      api_(api),
      effects_(declarations) {}

void Interpreter::step(Location location) { enforce(limits::kSteps, ++steps_, location); }

void Interpreter::runEntry(const Method& method, Value mainArguments) {
  mainArguments_ = mainArguments;
  initialize(*method.owner);
  const bool isConstructor = method.name == "<init>";
  const Value self =
      method.isStatic ? Value() : createAlone(*method.owner, isConstructor ? &method : nullptr);
  if (isConstructor) return;
  if (self.isObject() && method.name != "main") openUnsetFields(self);
  Arguments given = entryArguments(method);
  run(method, self, given);
}

Value Interpreter::createAlone(ClassInfo& info, const Method* constructor) {
  const Value outer = info.hasOuter ? createAlone(*info.enclosing) : Value();
  const std::vector<const Method*>& all = declarations_.methodsNamed(info.id, "<init>");
  if (constructor == nullptr && !all.empty()) {
    constructor = *std::ranges::min_element(
        all, {}, [](const Method* next) { return next->parameters.size(); });
  }
  Arguments given = constructor != nullptr ? entryArguments(*constructor) : Arguments();
  given.site.location = info.unit().nameLocation(*info.node);
  return instantiate(info.id, given, outer);
}

std::optional<Value> Interpreter::invoke(Value receiver, std::string_view method,
                                         std::span<const Value> arguments, ClassId declaredIn) {
  if (!receiver.isObject()) return std::nullopt;
  const jvm::Object& object = heap_[receiver.object()];
  // The frames of the model that calls back, or of the whole cleaner, lie below.
  constexpr size_t kWeight = 24;
  const DepthGuard guard(depth_, limits::kCallDepth, object.location, kWeight);
  if (classes_[object.type].name == "java.lang.Class")
    return reflect(classes_.find(object.label), method, arguments);
  if (classes_[object.type].origin != jvm::Origin::User) return std::nullopt;
  step(object.location);
  Arguments given{.values = {arguments.begin(), arguments.end()},
                  .site = {object.location, {}, object.location}};
  std::vector<const Method*> candidates =
      declarations_.methodsNamed(declaredIn ? declaredIn : object.type, method);
  std::erase_if(candidates, [&](const Method* next) {
    return !next->hasCode() || next->isStatic || (declaredIn && next->owner->id != declaredIn);
  });
  if (const Method* chosen = chooseOverload(declarations_, candidates, typesOf(given)).method)
    return run(*chosen, receiver, given);
  const Closure* closure = declarations_.closureOf(object.type);
  if (closure == nullptr || declaredIn ||
      isOneOf(method, {"toString", "equals", "hashCode", "getClass", "writeReplace"}))
    return std::nullopt;
  return callClosure(*closure, receiver, given);
}

std::optional<Value> Interpreter::reflect(ClassId type, std::string_view method,
                                          std::span<const Value> arguments) {
  if (method == "forName" && arguments.size() == 1 && arguments[0].isString()) {
    const ClassId named = declarations_.findByBinaryName(heap_.text(arguments[0]));
    return declarations_.infoOf(named) != nullptr
               ? std::optional(runtime_.restingOn(heap_.classObject(named), arguments[0].basis))
               : std::nullopt;
  }
  if (declarations_.infoOf(type) == nullptr) return std::nullopt;
  Arguments given{.values = {arguments.begin(), arguments.end()},
                  .site = {classes_[type].location}};
  if (method == "values" && classes_[type].kind == jvm::ClassKind::Enum)
    return callStatic(type, method, given, nullptr);
  return method == "<init>" ? std::optional(instantiate(type, given)) : std::nullopt;
}

bool Interpreter::overrides(ClassId type, std::string_view method) {
  return std::ranges::any_of(declarations_.methodsNamed(type, method), &Method::hasCode);
}

const std::vector<jvm::MethodFacts>& Interpreter::inspect(ClassId type) {
  static const std::vector<jvm::MethodFacts> kNone;
  if (const Closure* closure = declarations_.closureOf(type)) return closure->facts;
  ClassInfo* info = declarations_.infoOf(type);
  if (info == nullptr) return kNone;
  Binder::ensureBound(declarations_, *info);
  return info->facts;
}

Value Interpreter::staticValue(FieldId field) {
  return declarations_.infoOf(field) != nullptr ? staticSlot(field) : Value();
}

Location Interpreter::staticAssignment(FieldId field) {
  const auto slot = statics_.find(field);
  return slot == statics_.end() ? Location() : slot->second.assignment;
}

bool Interpreter::catches(ClassId exception) {
  return std::ranges::any_of(handlers_,
                             [&](const Binding* clause) { return isCaughtBy(exception, *clause); });
}

}  // namespace joblens::java
