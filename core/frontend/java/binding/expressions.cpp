#include <charconv>
#include <cstdlib>

#include "base/limits.h"
#include "base/text.h"
#include "classes/primitives.h"
#include "frontend/java/binding/binder.h"
#include "frontend/java/names/operators.h"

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

}  // namespace

Type Binder::expression(const Node& node, Use use) {
  if (!node) return {};
  const DepthGuard guard(depth_, limits::kCallDepth, unit_.location(node));
  const Type type = typeOfExpression(node, use);
  return bindingOf(node).type = type;
}

Type Binder::typeOfExpression(const Node& node, Use use) {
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
      return name(node, use, false);
    case Syntax::This:
    case Syntax::Super:
      return self(node);
    case Syntax::Chain:
    case Syntax::Call:
    case Syntax::New:
      return chain(node, use);
    case Syntax::ClassLiteral:
      bindingOf(node).argumentTypes = {resolve(node[0])};
      return declarations_.typeNamed("java.lang.Class");
    case Syntax::NewArray:
      statements(node[1]);
      expression(node[2]);
      return resolve(node[0]);
    case Syntax::ArrayLiteral:
      statements(node);
      return {};
    case Syntax::Lambda:
      return lambda(node);
    case Syntax::MethodRef:
      return methodReference(node);
    case Syntax::Unary:
      return unary(node);
    case Syntax::Binary:
      return binary(node);
    case Syntax::Assign: {
      const Type target = expression(node[0], node.text.empty() ? Use::Write : Use::ReadAndWrite);
      expression(node[1]);
      return target;
    }
    case Syntax::Conditional:
      return conditional(node);
    case Syntax::Cast:
      return cast(node);
    case Syntax::InstanceOf:
      expression(node[0]);
      if (node[1]) pattern(node[1]);
      return declarations_.typeOf(Kind::Boolean);
    case Syntax::Parentheses: {
      const Type inner = expression(node[0], use);
      return constantAt(node[0]) != nullptr ? constant(node, *constantAt(node[0])) : inner;
    }
    case Syntax::Switch:
      switchOf(node);
      return {};
    default:
      return {};
  }
}

Type Binder::constant(const Node& node, Value value) {
  Binding& binding = bindingOf(node);
  binding.meaning = Binding::Meaning::Constant;
  binding.constant = value;
  return binding.type = declarations_.typeOf(value.kind);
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
  if (node.text.size() == 2) return expression(node[0], Use::ReadAndWrite);
  const Type operand = expression(node[0]);
  if (const Value* known = constantAt(node[0]))
    return constant(node, applyUnary(runtime_, node.text, *known));
  return declarations_.typeOf(node.text == "!" ? Kind::Boolean
                                               : promote("*", operand.kind, Kind::Int));
}

Type Binder::binary(const Node& node) {
  const bool checksNull = (node[1].text == "==" || node[1].text == "!=") &&
                          (node[0].is(Syntax::Null) || node[1][0].is(Syntax::Null));
  Type type = expression(node[0], checksNull ? Use::NullCheck : Use::Read);
  std::optional<Value> folded;
  if (const Value* first = constantAt(node[0])) folded = *first;
  const bool wasDead = here().isDead;
  std::optional<bool> settled = settledTruth(node[0]);
  for (const Node& operand : node.children.subspan(1)) {
    const std::string_view operation = operand.text;
    const bool isLogical = operation == "&&" || operation == "||";
    const bool decisive = operation == "||";
    here().isDead = wasDead || (isLogical && settled == decisive);
    const Type right =
        expression(operand[0], checksNull && &operand == &node[1] ? Use::NullCheck : Use::Read);
    const Value* known = constantAt(operand[0]);
    const bool dividesByZero = known != nullptr && known->isIntegral() && known->integer == 0 &&
                               isOneOf(operation, {"/", "%"});
    if (folded && known != nullptr && !dividesByZero) {
      folded = applyBinary(runtime_, isLogical ? operation.substr(1) : operation, *folded, *known,
                           unit_.location(operand));
    } else {
      folded.reset();
    }
    if (!isLogical) {
      settled = folded ? std::optional(folded->truth()) : std::nullopt;
    } else if (const std::optional<bool> next = settledTruth(operand[0]);
               settled == !decisive || next == decisive) {
      settled = next;
    }
    if (isLogical || isComparison(operation)) {
      type = declarations_.typeOf(Kind::Boolean);
    } else {
      type = declarations_.typeOf(type.holds(Kind::String) || right.holds(Kind::String)
                                      ? Kind::String
                                      : promote(operation, type.kind, right.kind));
    }
  }
  here().isDead = wasDead;
  bindingOf(node).settledTruth = settled;
  return folded ? constant(node, *folded) : type;
}

Type Binder::conditional(const Node& node) {
  expression(node[0]);
  guarded(node[0], false, node[1]);
  guarded(node[0], true, node[2]);
  const Type& first = bindingOf(node[1]).type;
  const Type& second = bindingOf(node[2]).type;
  Type type = first.is(Type::Form::Null) ? second : first;
  if (first.base != second.base && !first.is(Type::Form::Null) && !second.is(Type::Form::Null)) {
    const bool keepsChar = std::min(first.kind, second.kind) == Kind::Char &&
                           std::max(first.kind, second.kind) == Kind::Int;
    type = keepsChar ? Type() : declarations_.typeOf(promote("+", first.kind, second.kind));
  }
  const Value* condition = constantAt(node[0]);
  if (condition == nullptr || constantAt(node[1]) == nullptr || constantAt(node[2]) == nullptr)
    return type;
  return constant(node,
                  jvm::convertNumber(*constantAt(node[condition->truth() ? 1 : 2]), type.kind));
}

Type Binder::cast(const Node& node) {
  std::vector<Type> targets;
  for (const Node& written : node[0].children) targets.push_back(resolve(written));
  const Type type = targets.empty() ? Type() : targets[0];
  bindingOf(node).argumentTypes = std::move(targets);
  expression(node[1]);
  const Value* known = constantAt(node[1]);
  const bool staysConstant =
      known != nullptr && (type.is(Type::Form::Primitive) || type.holds(Kind::String));
  return staysConstant ? constant(node, jvm::convertNumber(*known, type.kind)) : type;
}

}  // namespace joblens::java
