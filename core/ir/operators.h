#pragma once

// Java's operators. `&&` and `||` are branches, with And and Or for their result.

#include <optional>
#include <string_view>

#include "classes/primitives.h"

namespace joblens::ir {

enum class UnaryOperator : uint8_t { Plus, Negate, Complement, Not };

enum class BinaryOperator : uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  Equal,
  NotEqual,
  Less,
  Greater,
  LessOrEqual,
  GreaterOrEqual,
};

// By their symbols in Java. Empty for any other text.
std::optional<UnaryOperator> findUnaryOperator(std::string_view symbol);
std::optional<BinaryOperator> findBinaryOperator(std::string_view symbol);

// Whether a method of this name is true of what is null or empty. An unknown is more often neither.
bool testsAbsence(std::string_view method);

inline bool isComparison(BinaryOperator operation) { return operation >= BinaryOperator::Equal; }
// The kind in which the operands are combined. Kind::Object where they are not both primitive.
jvm::Kind promote(BinaryOperator operation, jvm::Kind left, jvm::Kind right);

}  // namespace joblens::ir
