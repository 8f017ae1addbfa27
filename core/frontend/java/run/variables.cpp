#include <algorithm>

#include "base/text.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {

// `left` is the value that a Member or an Index selects from.
Interpreter::Place Interpreter::placeOf(Frame& frame, const Node& node, Value left) {
  using Meaning = Binding::Meaning;
  if (node.is(Syntax::Index)) return elementOf(frame, node, left);
  const Binding& binding = bindingOf(frame, node);
  switch (binding.meaning) {
    case Meaning::Constant:
      return {.holder = binding.constant};
    case Meaning::Local:
      return {.kind = Place::Kind::Local, .index = binding.access.slot};
    case Meaning::OwnField: {
      const Value holder = selfAt(frame, binding.access.hops);
      if (holder.isObject()) return {Place::Kind::Field, holder, binding.access.field};
      // A snippet's static code may use what looks like an instance field.
      if (!frame.self.isObject()) break;
      return {.holder = fromMissing(holder, node.text, binding.type, frame.location(node))};
    }
    case Meaning::StaticField:
      return {.kind = Place::Kind::Static, .field = binding.access.field};
    case Meaning::LibraryStatic:
      return {.holder =
                  runtime_.model->staticField(binding.owner, node.text, frame.location(node))};
    case Meaning::Member:
      return memberOf(frame, node, left);
    default:
      break;
  }
  undeclared(node.text, frame.location(node));
  return {.kind = Place::Kind::Undeclared, .name = node.text};
}

Interpreter::Place Interpreter::targetOf(Frame& frame, const Node& node) {
  if (node.is(Syntax::Parentheses)) return targetOf(frame, node[0]);
  if (node.is(Syntax::Name)) return placeOf(frame, node, {});
  if (!node.is(Syntax::Chain) || node.children.back().is(Syntax::Call) ||
      node.children.back().is(Syntax::New))
    return {};
  return placeOf(frame, node.children.back(), evaluateLinks(frame, node, node.size() - 1));
}

Interpreter::Place Interpreter::memberOf(Frame& frame, const Node& node, Value left) {
  const Binding& binding = bindingOf(frame, node);
  const Location location = frame.location(node);
  if (!left.isObject()) return {.holder = fromMissing(left, node.text, binding.type, location)};
  const jvm::Object& object = heap_[left.object()];
  if (classes_[object.type].kind == jvm::ClassKind::Array && !object.opaque) {
    return {.holder = runtime_.restingOn(Value::ofInt(std::ssize(object.elements)),
                                         merge(left.basis, object.basis))};
  }
  const FieldId field =
      binding.access.field ? binding.access.field : classes_.findField(object.type, node.text);
  if (!field || object.opaque)
    return {.holder = fromMissing(left, node.text, binding.type, location, true)};
  const bool isOwnStatic = classes_[field].isStatic && declarations_.infoOf(field) != nullptr;
  return {isOwnStatic ? Place::Kind::Static : Place::Kind::Field, left, field};
}

Interpreter::Place Interpreter::elementOf(Frame& frame, const Node& node, Value array) {
  const Location location = frame.location(node);
  const Type& type = bindingOf(frame, node).type;
  const Value index = evaluate(frame, node[0]);
  array = runtime_.restingOn(array, index.basis);
  if (!array.isObject()) return {.holder = fromMissing(array, "[]", type, location)};
  const jvm::Object& object = heap_[array.object()];
  array = runtime_.restingOn(array, object.basis);
  if (!index.isIntegral() || object.opaque)
    return {.holder = fromMissing(array, "[]", type, location, true)};
  if (index.integer >= 0 && index.integer < std::ssize(object.elements)) {
    return {
        .kind = Place::Kind::Element, .holder = array, .index = static_cast<size_t>(index.integer)};
  }
  const std::string position = std::to_string(index.integer);
  if (!array.basis) {
    runtime_.throwJava("java.lang.ArrayIndexOutOfBoundsException",
                       concat({"Index ", position, " out of bounds for length ",
                               std::to_string(object.elements.size())}),
                       location);
  }
  if (array.object() != mainArguments_.object())
    return {.holder = fromMissing(array, "[]", type, location, true)};
  return {.holder = runtime_.assumeUnknown(
              {"arg:" + position, AssumptionKind::Value,
               Message("assume.argument", {{"index", position}}), location},
              {concat({"args[", position, "]"}), location, classes_.require("java.lang.String")})};
}

Value Interpreter::load(Frame& frame, const Place& place) {
  switch (place.kind) {
    case Place::Kind::Local:
      return frame.locals[place.index];
    case Place::Kind::Field:
      return runtime_.restingOn(heap_.get(place.holder.object(), place.field), doubtOf(place));
    case Place::Kind::Static:
      return staticSlot(place.field);
    case Place::Kind::Element: {
      const std::vector<Value>& elements = heap_[place.holder.object()].elements;
      return runtime_.restingOn(place.index < elements.size() ? elements[place.index] : Value(),
                                place.holder.basis);
    }
    case Place::Kind::Undeclared:
      return undeclared_[place.name];
    default:
      return place.holder;
  }
}

void Interpreter::store(Frame& frame, const Place& place, Value value, Location location) {
  value = runtime_.restingOn(value, runtime_.control);
  if (place.kind == Place::Kind::Local) frame.locals[place.index] = value;
  if (place.kind == Place::Kind::Field)
    heap_.set(place.holder.object(), place.field, value, location);
  if (place.kind == Place::Kind::Undeclared) undeclared_[place.name] = value;
  if (place.kind == Place::Kind::Element &&
      place.index < heap_[place.holder.object()].elements.size()) {
    heap_.reserveElements(0, location);
    heap_[place.holder.object()].elements[place.index] = value;
  }
  if (place.kind != Place::Kind::Static) return;
  staticSlot(place.field) = value;
  // What a static initialiser does happens again in every JVM.
  if (initializing_ == 0) statics_[place.field].assignment = location;
}

Value Interpreter::read(Frame& frame, const Access& access) {
  if (!access.field) return frame.locals[access.slot];
  const Value holder = selfAt(frame, access.hops);
  return holder.isObject() ? heap_.get(holder.object(), access.field) : Value();
}

Value Interpreter::selfAt(const Frame& frame, uint32_t hops) {
  Value self = frame.self;
  for (const ClassInfo* info = frame.owner; hops > 0; --hops, info = info->enclosing) {
    if (!self.isObject() || !info->outerField) return {};
    self = heap_.get(self.object(), info->outerField);
  }
  return self;
}

Value& Interpreter::staticSlot(FieldId field) {
  const FieldInfo& info = *declarations_.infoOf(field);
  initialize(*info.owner);
  const auto [slot, isNew] = statics_.try_emplace(field);
  if (isNew) slot->second.value = info.constant.value_or(jvm::defaultValue(classes_[field].type));
  return slot->second.value;
}

Value Interpreter::fromMissing(Value receiver, std::string_view member, const Type& type,
                               Location location, bool isUnseen) {
  if (receiver.isNull() && !receiver.basis && !isUnseen)
    runtime_.throwJava("java.lang.NullPointerException", "", location);
  jvm::Unknown facts =
      receiver.isUnknown() ? heap_.facts(receiver) : jvm::Unknown{.location = location};
  facts.label += concat({facts.label.empty() || member == "[]" ? "" : ".", member});
  facts.type = type.dimensions == 0 && !type.is(Type::Form::Vague) ? type.base : ClassId();
  if (receiver.basis) return heap_.unknown(std::move(facts), receiver.basis);
  const Message message("assume.unseen", {{"text", shorten(runtime_.sources.text(location), 80)}});
  return runtime_.assumeUnknown(
      {runtime_.placeId("value", location), AssumptionKind::Value, message, location},
      std::move(facts));
}

}  // namespace joblens::java
