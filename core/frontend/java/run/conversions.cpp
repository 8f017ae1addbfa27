#include <algorithm>

#include "base/text.h"
#include "classes/primitives.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {
namespace {

constexpr ptrdiff_t kMostFreshElements = 64;

}  // namespace

// Gives a value the type of the variable, parameter or cast that receives it.
Value Interpreter::coerce(Value value, const Type& type, Location location) {
  if (!type.base || type.is(Type::Form::Vague)) return value;
  if (value.isNumber()) return type.dimensions == 0 ? jvm::convertNumber(value, type.kind) : value;
  if (value.isNull() && value.basis && type.is(Type::Form::Primitive))
    return fromMissing(value, "null", type, location);
  if (value.isObject()) {
    target(value, {&type, 1});
    targetContents(value, type.heldInterface);
  }
  if (!value.isUnknown() || type.dimensions > 0 || type.is(Type::Form::Variable)) return value;
  if (flink::isGraphHandle(classes_, type.base)) return asHandle(value, type.base, location);
  jvm::Unknown facts = heap_.facts(value);
  const std::string& name = classes_[type.base].name;
  if (name == "java.lang.Object" || classes_.inherits(facts.type, name)) return value;
  facts.type = type.base;
  return heap_.unknown(std::move(facts), value.basis);
}

Closure* Interpreter::untargeted(Value value) {
  const ClassId type = value.isObject() ? heap_[value.object()].type : ClassId();
  return type && classes_[type].lacksTarget ? declarations_.closureOf(type) : nullptr;
}

// A lambda is serializable exactly if the first interface that it is converted to is.
void Interpreter::target(Value value, std::span<const Type> interfaces) {
  Closure* closure = untargeted(value);
  if (closure == nullptr) return;
  std::vector<ClassId> ids;
  for (const Type& type : interfaces) {
    if (!type.base || type.dimensions > 0) return;
    if (classes_[type.base].kind != jvm::ClassKind::Interface &&
        classes_[type.base].origin != jvm::Origin::Unknown)
      return;
    ids.push_back(type.base);
  }
  classes_[closure->id].lacksTarget = false;
  closure->resultInterface = interfaces[0].heldInterface;
  classes_.setInterfaces(closure->id, std::move(ids));
  classes_[closure->id].hooks.writeReplace = runtime_.isSerializable(closure->id) != Answer::No;
}

// Lambdas that were just put into a generic container, as by Arrays.asList(a -> a), take its type
// argument. A connector's type argument is its record's type, so those are left alone.
void Interpreter::targetContents(Value container, ClassId heldInterface) {
  if (!heldInterface || !container.isObject()) return;
  const jvm::Object& object = heap_[container.object()];
  const jvm::Class& type = classes_[object.type];
  if (type.origin != jvm::Origin::User && type.kind != jvm::ClassKind::Array &&
      !type.name.starts_with("java.") && !contains(type.name, ".tuple."))
    return;
  const Type held = declarations_.typeOf(heldInterface);
  for (const jvm::Slot& slot : object.slots) {
    target(slot.value, {&held, 1});
    if (slot.value.isObject() && slot.value.object() != container.object() &&
        classes_[heap_.classOf(slot.value)].kind == jvm::ClassKind::Array) {
      targetContents(slot.value, heldInterface);
    }
  }
  // Older elements have had their turn.
  for (auto element = object.elements.rbegin();
       element != object.elements.rend() && element - object.elements.rbegin() < kMostFreshElements;
       ++element) {
    target(*element, {&held, 1});
  }
}

Type Interpreter::typeOfValue(Value value) {
  if (value.isNull()) return {.form = Type::Form::Null};
  if (const Closure* closure = untargeted(value))
    return bindingOf({closure->enclosing}, *closure->node).type;
  const ClassId type = heap_.classOf(value);
  if (!type || classes_[type].kind != jvm::ClassKind::Array) return declarations_.typeOf(type);
  const std::string_view name = classes_[type].name;
  const size_t dimensions = name.find_first_not_of('[');
  const auto* primitive =
      std::ranges::find(jvm::kPrimitives, name.back(), &jvm::Primitive::descriptor);
  Type array = primitive != std::end(jvm::kPrimitives)
                   ? declarations_.typeOf(primitive->kind)
                   : declarations_.typeOf(classes_.require(
                         name.substr(dimensions + 1, name.size() - dimensions - 2)));
  array.dimensions = static_cast<uint8_t>(dimensions);
  return array;
}

}  // namespace joblens::java
