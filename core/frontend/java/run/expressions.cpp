#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/names/operators.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {

Value Interpreter::evaluate(Frame& frame, const Node& node) {
  if (!node) return {};
  const Binding& binding = bindingOf(frame, node);
  if (binding.is(Binding::Meaning::Constant)) return binding.constant;
  if (binding.is(Binding::Meaning::Local)) return frame.locals[binding.access.slot];
  const Location location = frame.location(node);
  const DepthGuard guard(depth_, limits::kCallDepth, location);
  step(location);
  switch (node.kind) {
    case Syntax::Null:
      return {};
    case Syntax::Name:
      return load(frame, placeOf(frame, node, {}));
    case Syntax::This:
    case Syntax::Super:
      return selfAt(frame, binding.access.hops);
    case Syntax::Chain:
      return evaluateLinks(frame, node, node.size());
    case Syntax::Call:
      return call(frame, node, {}, {location, {}, location});
    case Syntax::New: {
      Arguments arguments = evaluateArguments(frame, node, node[1].children);
      const Value created = create(frame, binding, arguments, {});
      targetContents(created, binding.type.heldInterface);
      return created;
    }
    case Syntax::ClassLiteral:
      return heap_.classObject(
          classes_.require(declarations_.erasedName(binding.argumentTypes[0])));
    case Syntax::NewArray: {
      if (node[2]) return evaluateAs(frame, node[2], binding.type);
      return newArray(binding.type, evaluateArguments(frame, node, node[1].children).values,
                      location);
    }
    case Syntax::ArrayLiteral:
      return evaluateAs(frame, node, {});
    case Syntax::Lambda:
    case Syntax::MethodRef:
      return makeClosure(frame, node);
    case Syntax::Unary:
      return unary(frame, node);
    case Syntax::Binary:
      return binary(frame, node);
    case Syntax::Assign:
      return assign(frame, node);
    case Syntax::Conditional:
      return conditional(frame, node);
    case Syntax::Cast:
      return cast(frame, node);
    case Syntax::InstanceOf:
      return instanceOf(frame, node);
    case Syntax::Parentheses:
      return evaluate(frame, node[0]);
    case Syntax::Switch:
      switchOf(frame, node);
      return frame.result;
    default:
      return leftOut(location);
  }
}

Value Interpreter::evaluateAs(Frame& frame, const Node& node, const Type& type) {
  const Location location = frame.location(node);
  if (!node.is(Syntax::ArrayLiteral)) return coerce(evaluate(frame, node), type, location);
  const DepthGuard guard(depth_, limits::kCallDepth, location);
  Type element = type;
  if (element.dimensions > 0) --element.dimensions;
  std::vector<Value> elements;
  for (const Node& item : node.children) elements.push_back(evaluateAs(frame, item, element));
  return heap_.createArray(declarations_.erasedName(element), std::move(elements), location);
}

Value Interpreter::evaluateLinks(Frame& frame, const Node& chain, size_t count) {
  Value value;
  for (size_t i = 0; i < count; ++i) {
    const Node& link = chain[i];
    const Binding& binding = bindingOf(frame, link);
    if (binding.is(Binding::Meaning::Class) || binding.is(Binding::Meaning::Package)) continue;
    const Location location = frame.location(link);
    step(location);
    if (i == 0) {
      value = evaluate(frame, link);
    } else if (link.is(Syntax::Call)) {
      const jvm::CallSite site{location,
                               {location.file, chain[i - 1].end, link.end},
                               {location.file, chain.begin, link.end}};
      value = call(frame, link, value, site, bindingOf(frame, chain[i - 1]).type.argument);
      if (link.has(kTypeArguments)) targetContents(value, binding.type.heldInterface);
    } else if (link.is(Syntax::New)) {
      Arguments arguments = evaluateArguments(frame, link, link[1].children);
      value = create(frame, binding, arguments, value);
    } else {
      value = load(frame, placeOf(frame, link, value));
    }
  }
  return value;
}

Value Interpreter::binary(Frame& frame, const Node& node) {
  Value left = evaluate(frame, node[0]);
  bool isText = bindingOf(frame, node[0]).type.holds(Kind::String);
  for (const Node& operand : node.children.subspan(1)) {
    const Location location = frame.location(operand);
    step(location);
    if (operand.text != "&&" && operand.text != "||") {
      isText =
          operand.text == "+" && (isText || bindingOf(frame, operand[0]).type.holds(Kind::String));
      // A null String still joins text.
      if (isText && left.isNull()) left = runtime_.stringOf(left, location);
      left = applyBinary(runtime_, operand.text, left, evaluate(frame, operand[0]), location);
      continue;
    }
    const auto settles = [&](Value value) {
      return value.isBoolean() && value.truth() == (operand.text == "||");
    };
    if (settles(left)) {
      skip(frame, operand.children, left.basis);
      continue;
    }
    const Value right = evaluate(frame, operand[0]);
    // An operand that settles the result makes the other's assumptions idle.
    left = settles(right) ? right
                          : runtime_.restingOn(left.isBoolean() ? right : left,
                                               merge(left.basis, right.basis));
  }
  return left;
}

Value Interpreter::unary(Frame& frame, const Node& node) {
  if (node.text.size() == 1) return applyUnary(runtime_, node.text, evaluate(frame, node[0]));
  const Location location = frame.location(node);
  const Place place = targetOf(frame, node[0]);
  const Value before = load(frame, place);
  const Value after =
      coerce(applyBinary(runtime_, node.text.substr(1), before, Value::ofInt(1), location),
             bindingOf(frame, node).type, location);
  store(frame, place, after, location);
  return node.has(kPostfix) ? before : after;
}

Value Interpreter::assign(Frame& frame, const Node& node) {
  const Location location = frame.location(node);
  const Type& type = bindingOf(frame, node).type;
  const Place place = targetOf(frame, node[0]);
  Value value;
  if (node.text.empty()) {
    value = evaluateAs(frame, node[1], type);
  } else {
    Value before = load(frame, place);
    if (type.holds(Kind::String)) before = runtime_.stringOf(before, location);
    value = coerce(applyBinary(runtime_, node.text, before, evaluate(frame, node[1]), location),
                   type, location);
  }
  store(frame, place, value, location);
  return value;
}

Value Interpreter::cast(Frame& frame, const Node& node) {
  const Binding& binding = bindingOf(frame, node);
  const Value value = evaluate(frame, node[1]);
  if (binding.argumentTypes.size() > 1) target(value, binding.argumentTypes);
  checkCast(value, binding.type, frame.location(node));
  return coerce(value, binding.type, frame.location(node));
}

// A job is taken to be run with settings under which its casts hold.
void Interpreter::checkCast(Value value, const Type& type, Location location) {
  if (!value.isObject() || value.basis || runtime_.control || !type.is(Type::Form::Exact) ||
      type.dimensions > 0)
    return;
  const jvm::Object& object = heap_[value.object()];
  const jvm::Class& actual = classes_[object.type];
  const jvm::Class& wanted = classes_[type.base];
  const bool isOwn = actual.origin == jvm::Origin::User && actual.kind != jvm::ClassKind::Lambda &&
                     wanted.origin == jvm::Origin::User && !classes_.unknownAncestor(object.type);
  const bool isModelled = object.isExact && wanted.origin != jvm::Origin::Unknown;
  if (!(isOwn || isModelled) || classes_.inherits(object.type, wanted.name)) return;
  runtime_.throwJava(
      "java.lang.ClassCastException",
      concat({runtime_.settings.java > 8 ? "class " : "", actual.name, " cannot be cast to ",
              runtime_.settings.java > 8 ? "class " : "", wanted.name, "…"}),
      location);
}

Value Interpreter::instanceOf(Frame& frame, const Node& node) {
  const Value value = evaluate(frame, node[0]);
  const bool isMatch = node[1] && matches(frame, node[1], value);
  if (node[1]) {
    const ClassId type = bindingOf(frame, node[1]).type.base;
    if (const auto assumed = api_.testClass(value, type, frame.location(node))) return *assumed;
  }
  // An object of a class that is not known may be anything.
  const bool isOpen =
      value.isUnknown() ||
      (!isMatch && value.isObject() &&
       (heap_[value.object()].opaque || classes_.unknownAncestor(heap_.classOf(value))));
  if (!isOpen) return runtime_.restingOn(Value::ofBoolean(isMatch), value.basis);
  return heap_.unknown({"instanceof", frame.location(node), classes_.require("java.lang.Boolean")},
                       value.basis);
}

Value Interpreter::newArray(const Type& type, std::span<const Value> sizes, Location location) {
  Type element = type;
  --element.dimensions;
  const std::string name = declarations_.erasedName(element);
  const Value size = sizes.empty() ? Value::ofInt(0) : sizes[0];
  if (size.isIntegral() && size.integer < 0)
    runtime_.throwJava("java.lang.NegativeArraySizeException", std::to_string(size.integer),
                       location);
  const auto count =
      static_cast<size_t>(size.isIntegral() ? std::min<int64_t>(size.integer, INT32_MAX) : 0);
  enforce(limits::kElements, count, location);
  std::vector<Value> elements(count, jvm::defaultValue(name));
  for (size_t i = 0; sizes.size() > 1 && i < count; ++i)
    elements[i] = newArray(element, sizes.subspan(1), location);
  const Value array = heap_.createArray(name, std::move(elements), location);
  heap_[array.object()].basis = size.basis;
  return array;
}

}  // namespace joblens::java
