#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "base/limits.h"
#include "base/text.h"
#include "classes/primitives.h"
#include "frontend/java/binding/binder.h"
#include "runtime/arithmetic.h"

namespace joblens::java {
namespace {

Value integerLiteral(std::string digits) {
  const bool isLong = digits.ends_with('l');
  const int base = digits.starts_with("0x")   ? 16
                   : digits.starts_with("0b") ? 2
                   : digits.starts_with('0')  ? 8
                                              : 10;
  uint64_t number = 0;
  std::from_chars(digits.data() + (base == 16 || base == 2 ? 2 : 0), digits.data() + digits.size(),
                  number, base);
  return isLong ? Value::ofLong(static_cast<int64_t>(number))
                : Value::ofInt(static_cast<int64_t>(number));
}

Value characterLiteral(std::string_view utf8) {
  int64_t unit = utf8.empty() ? 0
                              : utf8[0] & (utf8.size() == 1   ? 0x7f
                                           : utf8.size() == 2 ? 0x1f
                                                              : 0x0f);
  for (size_t i = 1; i < utf8.size() && i < 3; ++i) unit = unit << 6 | (utf8[i] & 0x3f);
  return Value::ofIntegral(Kind::Char, unit);
}

bool isNumeric(const Type& type) {
  return type.dimensions == 0 && type.kind >= Kind::Byte && type.kind <= Kind::Double;
}

Type typeOfChoice(jvm::Classes& classes, const Type& first, const Type& second) {
  if (first.is(Type::Form::Null) || second.is(Type::Form::Null))
    return first.is(Type::Form::Null) ? second : first;
  if (first.is(Type::Form::Function) || (first.base == second.base && first.kind != Kind::Object &&
                                         first.dimensions == second.dimensions))
    return first;
  if (!isNumeric(first) || !isNumeric(second))
    return jvm::commonSupertype(classes, {{first, second}});
  // Whether an int is narrowed to the other type depends on its being a constant.
  if (std::max(first.kind, second.kind) == Kind::Int &&
      std::min(first.kind, second.kind) < Kind::Int)
    return {};
  return jvm::typeOf(classes, ir::promote(ir::BinaryOperator::Add, first.kind, second.kind));
}

}  // namespace

Type Binder::expression(const Node& node, const Type& target) {
  if (!node) return {};
  const DepthGuard guard(depth_, limits::kCallDepth, unit_.location(node));
  const Type type = typeOfExpression(node, target);
  return bindingOf(node).type = type;
}

Type Binder::typeOfExpression(const Node& node, const Type& target) {
  switch (node.kind) {
    case Syntax::Null:
      return {.form = Type::Form::Null};
    case Syntax::Boolean:
    case Syntax::Integer:
    case Syntax::Real:
    case Syntax::Character:
    case Syntax::String:
      return literal(node);
    case Syntax::Name:
      return name(node, false);
    case Syntax::This:
    case Syntax::Super:
      return self(node);
    case Syntax::Chain:
    case Syntax::Call:
    case Syntax::New:
      return chain(node, target);
    case Syntax::ClassLiteral:
      bindingOf(node).argumentTypes = {resolve(operandOf(node))};
      return jvm::parameterized(classes_, classes_.require("java.lang.Class"),
                                {jvm::boxed(bindingOf(node).argumentTypes[0])});
    case Syntax::NewArray: {
      const NewArraySyntax array(node);
      statements(array.sizes);
      const Type type = resolve(array.type);
      expression(array.literal, type);
      return type;
    }
    case Syntax::ArrayLiteral:
      for (const Node& element : node.children) expression(element, target.element());
      return {};
    case Syntax::Lambda:
      return lambda(node, target);
    case Syntax::MethodRef:
      return methodReference(node, target);
    case Syntax::Unary:
      return unary(node);
    case Syntax::Binary:
      return binary(BinarySyntax(node));
    case Syntax::Assign: {
      const Type place = expression(AssignSyntax(node).target);
      expression(AssignSyntax(node).value, node.text.empty() ? place : Type());
      return place;
    }
    case Syntax::Conditional:
      return conditional(ConditionalSyntax(node), target);
    case Syntax::Cast:
      return cast(CastSyntax(node));
    case Syntax::InstanceOf:
      expression(InstanceOfSyntax(node).value);
      if (const Node& test = InstanceOfSyntax(node).test) pattern(test);
      return typeOf(Kind::Boolean);
    case Syntax::Parentheses: {
      const Type inner = expression(operandOf(node), target);
      const Value* known = constantAt(operandOf(node));
      return known != nullptr ? constant(node, *known) : inner;
    }
    case Syntax::Switch:
      return switchOf(SwitchSyntax(node));
    default:
      return {};
  }
}

Type Binder::constant(const Node& node, Value value) {
  Binding& binding = bindingOf(node);
  binding.meaning = Binding::Meaning::Constant;
  binding.constant = value;
  return binding.type = typeOf(value.kind);
}

const Value* Binder::constantAt(const Node& node) {
  const Binding& binding = bindingOf(node);
  return binding.is(Binding::Meaning::Constant) ? &binding.constant : nullptr;
}

Type Binder::literal(const Node& node) {
  if (node.is(Syntax::String)) return constant(node, runtime_.heap.string(std::string(node.text)));
  if (node.is(Syntax::Character)) return constant(node, characterLiteral(node.text));
  if (node.is(Syntax::Boolean)) return constant(node, Value::ofBoolean(node.text == "true"));
  std::string digits = toLower(node.text);
  std::erase(digits, '_');
  if (node.is(Syntax::Integer)) return constant(node, integerLiteral(std::move(digits)));
  return constant(node, Value::ofReal(digits.ends_with('f') ? Kind::Float : Kind::Double,
                                      std::strtod(digits.c_str(), nullptr)));
}

Type Binder::unary(const Node& node) {
  const Type operand = expression(operandOf(node));
  const std::optional<ir::UnaryOperator> operation = ir::findUnaryOperator(node.text);
  // `++` and `--` keep the type.
  if (!operation) return operand;
  if (const Value* known = constantAt(operandOf(node)))
    return constant(node, jvm::applyUnary(runtime_, *operation, *known));
  return typeOf(operation == ir::UnaryOperator::Not
                    ? Kind::Boolean
                    : ir::promote(ir::BinaryOperator::Multiply, operand.kind, Kind::Int));
}

Type Binder::binary(const BinarySyntax& chain) {
  Type type = expression(chain.first);
  for (const Node& operand : chain.operands) {
    const Type right = expression(operandOf(operand));
    const ir::BinaryOperator operation = operatorOf(operand);
    if (isLogical(operand) || ir::isComparison(operation)) {
      type = typeOf(Kind::Boolean);
    } else {
      type = typeOf(type.holds(Kind::String) || right.holds(Kind::String)
                        ? Kind::String
                        : ir::promote(operation, type.kind, right.kind));
    }
  }
  const std::optional<Value> folded = fold(chain);
  return folded ? constant(chain.node, *folded) : type;
}

std::optional<Value> Binder::fold(const BinarySyntax& chain) {
  if (constantAt(chain.first) == nullptr) return std::nullopt;
  // Pieces of text are joined at once, since each partial result would take room.
  std::vector<Value> pieces{*constantAt(chain.first)};
  const Location location = unit_.location(chain.node);
  const auto joined = [&] {
    return pieces.size() == 1 ? pieces[0] : jvm::concatenate(runtime_, pieces, location);
  };
  for (const Node& operand : chain.operands) {
    const Value* right = constantAt(operandOf(operand));
    const ir::BinaryOperator operation = operatorOf(operand);
    if (right == nullptr ||
        (right->isIntegral() && right->integer == 0 && isOneOf(operand.text, {"/", "%"})))
      return std::nullopt;
    if (operation == ir::BinaryOperator::Add && pieces[0].isString()) {
      pieces.push_back(*right);
    } else {
      pieces = {jvm::applyBinary(runtime_, operation, joined(), *right, location)};
    }
  }
  return joined();
}

Type Binder::conditional(const ConditionalSyntax& choice, const Type& target) {
  expression(choice.condition);
  const Type first = expression(choice.whenTrue, target);
  const Type second = expression(choice.whenFalse, target);
  const Type type = typeOfChoice(classes_, first, second);
  const Value* condition = constantAt(choice.condition);
  const Value* whenTrue = constantAt(choice.whenTrue);
  const Value* whenFalse = constantAt(choice.whenFalse);
  if (condition == nullptr || whenTrue == nullptr || whenFalse == nullptr) return type;
  return constant(choice.node,
                  jvm::convertNumber(condition->truth() ? *whenTrue : *whenFalse, type.kind));
}

Type Binder::cast(const CastSyntax& written) {
  std::vector<Type> targets;
  for (const Node& target : written.types) targets.push_back(resolve(target));
  const Type type = targets.empty() ? Type() : targets[0];
  bindingOf(written.node).argumentTypes = std::move(targets);
  // A cast is a target for a lambda, but not for a generic call.
  const Node* value = &written.value;
  while (value->is(Syntax::Parentheses)) value = &operandOf(*value);
  const std::vector<Type>& interfaces = bindingOf(written.node).argumentTypes;
  const auto functional = std::ranges::find_if(interfaces, [&](const Type& interface) {
    return (value->is(Syntax::Lambda) || value->is(Syntax::MethodRef)) && interface.base &&
           classes_.functionalMethod(interface.base) != nullptr;
  });
  expression(written.value, functional != interfaces.end() ? *functional : Type());
  const Value* known = constantAt(written.value);
  const bool staysConstant =
      known != nullptr && (type.is(Type::Form::Primitive) || type.holds(Kind::String));
  return staysConstant ? constant(written.node, jvm::convertNumber(*known, type.kind)) : type;
}

}  // namespace joblens::java
