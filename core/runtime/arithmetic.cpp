#include "runtime/arithmetic.h"

#include <cmath>

#include "base/limits.h"

namespace joblens::jvm {
namespace {

using Operator = ir::BinaryOperator;

template <typename T>
bool compareAs(Operator operation, T left, T right) {
  if (operation == Operator::Less) return left < right;
  if (operation == Operator::Greater) return left > right;
  return operation == Operator::LessOrEqual ? left <= right : left >= right;
}

double realArithmetic(Operator operation, double left, double right) {
  switch (operation) {
    case Operator::Add:
      return left + right;
    case Operator::Subtract:
      return left - right;
    case Operator::Multiply:
      return left * right;
    case Operator::Divide:
      return left / right;
    default:
      return std::fmod(left, right);
  }
}

// Unsigned, since Java's overflow wraps where C++'s is undefined.
uint64_t integerArithmetic(Operator operation, Kind kind, int64_t left, int64_t right) {
  const auto a = static_cast<uint64_t>(left);
  const auto b = static_cast<uint64_t>(right);
  const uint64_t distance = b & (kind == Kind::Long ? 63 : 31);
  switch (operation) {
    case Operator::Add:
      return a + b;
    case Operator::Subtract:
      return a - b;
    case Operator::Multiply:
      return a * b;
    case Operator::Divide:
      return right == -1 ? 0 - a : static_cast<uint64_t>(left / right);
    case Operator::Remainder:
      return right == -1 ? 0 : static_cast<uint64_t>(left % right);
    case Operator::And:
      return a & b;
    case Operator::Or:
      return a | b;
    case Operator::Xor:
      return a ^ b;
    case Operator::ShiftLeft:
      return a << distance;
    case Operator::ShiftRight:
      return static_cast<uint64_t>(left >> distance);
    default:
      return (kind == Kind::Long ? a : a & UINT32_MAX) >> distance;
  }
}

bool testsEquality(Operator operation) {
  return operation == Operator::Equal || operation == Operator::NotEqual;
}

bool dividesByZero(Operator operation, Value left, Value right) {
  return (operation == Operator::Divide || operation == Operator::Remainder) && left.isIntegral() &&
         right.isIntegral() && right.integer == 0;
}

Value applyToKnown(Runtime& runtime, Operator operation, Value left, Value right,
                   Location location) {
  if (testsEquality(operation))
    return Value::ofBoolean(isSameValue(runtime.heap, left, right) ==
                            (operation == Operator::Equal));
  const Kind kind = ir::promote(operation, left.kind, right.kind);
  if (kind == Kind::Object) {
    if (left.isNull() || right.isNull())
      runtime.throwJava("java.lang.NullPointerException", "", location);
    return Value::ofInt(0);
  }
  if (kind == Kind::Float || kind == Kind::Double) {
    const double realLeft = convertNumber(left, kind).asDouble();
    const double realRight = convertNumber(right, kind).asDouble();
    return ir::isComparison(operation)
               ? Value::ofBoolean(compareAs(operation, realLeft, realRight))
               : Value::ofReal(kind, realArithmetic(operation, realLeft, realRight));
  }
  if (ir::isComparison(operation))
    return Value::ofBoolean(compareAs(operation, left.integer, right.integer));
  if (right.integer == 0 && (operation == Operator::Divide || operation == Operator::Remainder))
    runtime.throwJava("java.lang.ArithmeticException", "/ by zero", location);
  const auto result =
      static_cast<int64_t>(integerArithmetic(operation, kind, left.integer, right.integer));
  return kind == Kind::Int ? Value::ofInt(result) : Value::ofIntegral(kind, result);
}

bool isText(Runtime& runtime, Value value) {
  return value.isString() ||
         (value.isUnknown() && runtime.heap.isInstance(value, "java.lang.String"));
}

// `false & x` and `true | x` do not depend on x.
bool settles(Operator operation, Value operand) {
  return operand.isBoolean() && operation == (operand.truth() ? Operator::Or : Operator::And);
}

}  // namespace

bool isSameValue(const Heap& heap, Value left, Value right) {
  if (left.isNumber() && right.isNumber()) {
    return left.isReal() || right.isReal() ? left.asDouble() == right.asDouble()
                                           : left.integer == right.integer;
  }
  if (left.kind != right.kind) return false;
  return left.isString() ? heap.text(left) == heap.text(right) : left.integer == right.integer;
}

Value concatenate(Runtime& runtime, std::span<const Value> parts, Location location) {
  std::string text;
  Basis basis;
  Value unknown;
  for (Value part : parts) {
    part = runtime.stringOf(part, location);
    basis = runtime.assumptions.merge(basis, runtime.assumptions.withoutRivals(part.basis));
    if (part.isUnknown() && unknown.isNull()) unknown = part;
    if (part.isString()) text += runtime.heap.text(part);
    enforce(limits::kStringBytes, text.size(), location);
  }
  return unknown.isNull() ? runtime.heap.string(std::move(text), basis)
                          : runtime.heap.unknown(runtime.heap.facts(unknown), basis);
}

Value applyBinary(Runtime& runtime, Operator operation, Value left, Value right,
                  Location location) {
  if (operation == Operator::Add && (isText(runtime, left) || isText(runtime, right)))
    return concatenate(runtime, std::array{left, right}, location);
  // Bytecode has no booleans, only ints.
  if (left.isBoolean() && right.isIntegral()) left.kind = Kind::Int;
  if (right.isBoolean() && left.isIntegral()) right.kind = Kind::Int;
  if (settles(operation, left) && !(settles(operation, right) && !right.basis)) return left;
  if (settles(operation, right)) return right;

  const Basis basis =
      runtime.assumptions.withoutRivals(runtime.assumptions.merge(left.basis, right.basis));
  // A null or a zero that only an assumption gave stands for a value that was not supplied.
  const bool isMissing =
      basis && !testsEquality(operation) &&
      (left.isNull() || right.isNull() || (right.basis && dividesByZero(operation, left, right)));
  if (!left.isUnknown() && !right.isUnknown() && !isMissing)
    return runtime.restingOn(applyToKnown(runtime, operation, left, right, location), basis);
  const Value source = left.isUnknown() ? left : right;
  Unknown facts = source.isUnknown() ? runtime.heap.facts(source) : Unknown{.location = location};
  if (ir::isComparison(operation)) facts.type = runtime.classes.classOf(Kind::Boolean);
  return runtime.heap.unknown(std::move(facts), basis);
}

Value applyUnary(Runtime& runtime, ir::UnaryOperator operation, Value operand) {
  if (operand.isBoolean())
    return runtime.restingOn(Value::ofBoolean(!operand.truth()), operand.basis);
  // It is another value than the operand, though no more is known of it.
  if (operand.isUnknown()) return runtime.heap.unknown(runtime.heap.facts(operand), operand.basis);
  if (!operand.isNumber()) return operand;
  if (operation == ir::UnaryOperator::Complement)
    return applyBinary(runtime, Operator::Xor, operand, Value::ofInt(-1), {});
  return applyBinary(runtime, Operator::Multiply, operand,
                     Value::ofInt(operation == ir::UnaryOperator::Negate ? -1 : 1), {});
}

}  // namespace joblens::jvm
