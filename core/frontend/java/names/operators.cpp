#include "frontend/java/names/operators.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/text.h"
#include "classes/primitives.h"

namespace joblens::java {
namespace {

using jvm::Kind;
using jvm::Value;

bool isShift(std::string_view operation) {
  return operation.starts_with("<<") || operation.starts_with(">>");
}

template <typename T>
bool compareAs(std::string_view operation, T left, T right) {
  if (operation == "<") return left < right;
  if (operation == ">") return left > right;
  return operation == "<=" ? left <= right : left >= right;
}

double realArithmetic(char operation, double left, double right) {
  switch (operation) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    default:
      return std::fmod(left, right);
  }
}

// Unsigned, since Java's overflow wraps where C++'s is undefined.
uint64_t integerArithmetic(std::string_view operation, Kind kind, int64_t left, int64_t right) {
  const auto a = static_cast<uint64_t>(left);
  const auto b = static_cast<uint64_t>(right);
  const uint64_t distance = b & (kind == Kind::Long ? 63 : 31);
  switch (operation[0]) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return right == -1 ? 0 - a : static_cast<uint64_t>(left / right);
    case '%':
      return right == -1 ? 0 : static_cast<uint64_t>(left % right);
    case '&':
      return a & b;
    case '|':
      return a | b;
    case '^':
      return a ^ b;
    case '<':
      return a << distance;
    default:
      if (operation == ">>") return static_cast<uint64_t>(left >> distance);
      return (kind == Kind::Long ? a : a & UINT32_MAX) >> distance;
  }
}

Value applyToKnown(jvm::Runtime& runtime, std::string_view operation, Value left, Value right,
                   Location location) {
  if (operation == "==" || operation == "!=")
    return Value::ofBoolean(isSameValue(runtime.heap, left, right) == (operation == "=="));
  const Kind kind = promote(operation, left.kind, right.kind);
  if (kind == Kind::Object) {
    if (left.isNull() || right.isNull())
      runtime.throwJava("java.lang.NullPointerException", "", location);
    return Value::ofInt(0);
  }
  const bool isReal = kind == Kind::Float || kind == Kind::Double;
  const double realLeft = jvm::convertNumber(left, kind).asDouble();
  const double realRight = jvm::convertNumber(right, kind).asDouble();
  if (isComparison(operation)) {
    return Value::ofBoolean(isReal ? compareAs(operation, realLeft, realRight)
                                   : compareAs(operation, left.integer, right.integer));
  }
  if (isReal) return Value::ofReal(kind, realArithmetic(operation[0], realLeft, realRight));
  if (right.integer == 0 && (operation == "/" || operation == "%"))
    runtime.throwJava("java.lang.ArithmeticException", "/ by zero", location);
  const auto result =
      static_cast<int64_t>(integerArithmetic(operation, kind, left.integer, right.integer));
  return kind == Kind::Int ? Value::ofInt(result) : Value::ofIntegral(kind, result);
}

bool isText(jvm::Runtime& runtime, Value value) {
  return value.isString() ||
         (value.isUnknown() && runtime.heap.isInstance(value, "java.lang.String"));
}

}  // namespace

bool isComparison(std::string_view operation) {
  return isOneOf(operation, {"==", "!=", "<", ">", "<=", ">="});
}

Kind promote(std::string_view operation, Kind left, Kind right) {
  if (left == Kind::Boolean && right == Kind::Boolean) return Kind::Boolean;
  if (std::min(left, right) < Kind::Byte || std::max(left, right) > Kind::Double)
    return Kind::Object;
  return std::max({Kind::Int, left, isShift(operation) ? left : right});
}

bool isSameValue(const jvm::Heap& heap, Value left, Value right) {
  if (left.isNumber() && right.isNumber()) {
    return left.isReal() || right.isReal() ? left.asDouble() == right.asDouble()
                                           : left.integer == right.integer;
  }
  if (left.kind != right.kind) return false;
  return left.isString() ? heap.text(left) == heap.text(right) : left.integer == right.integer;
}

Value applyBinary(jvm::Runtime& runtime, std::string_view operation, Value left, Value right,
                  Location location) {
  const bool joinsText = operation == "+" && (isText(runtime, left) || isText(runtime, right));
  if (joinsText) {
    left = runtime.stringOf(left, location);
    right = runtime.stringOf(right, location);
  }
  const Basis basis = runtime.assumptions.merge(left.basis, right.basis);
  // A null that only an assumption gave stands for a value that was not supplied.
  const bool isMissing =
      basis && (left.isNull() || right.isNull()) && operation != "==" && operation != "!=";
  if (left.isUnknown() || right.isUnknown() || isMissing) {
    const Value source = left.isUnknown() ? left : right;
    jvm::Unknown facts =
        source.isUnknown() ? runtime.heap.facts(source) : jvm::Unknown{.location = location};
    if (isComparison(operation)) facts.type = runtime.classes.require("java.lang.Boolean");
    return runtime.heap.unknown(std::move(facts), basis);
  }
  if (!joinsText)
    return runtime.restingOn(applyToKnown(runtime, operation, left, right, location), basis);
  enforce(limits::kStringBytes, runtime.heap.text(left).size() + runtime.heap.text(right).size(),
          location);
  return runtime.heap.string(runtime.heap.text(left) + runtime.heap.text(right), basis);
}

Value applyUnary(jvm::Runtime& runtime, std::string_view operation, Value operand) {
  if (operand.isBoolean())
    return runtime.restingOn(Value::ofBoolean(!operand.truth()), operand.basis);
  if (!operand.isNumber()) return operand;
  if (operation == "~") return applyBinary(runtime, "^", operand, Value::ofInt(-1), {});
  return applyBinary(runtime, "*", operand, Value::ofInt(operation == "-" ? -1 : 1), {});
}

}  // namespace joblens::java
