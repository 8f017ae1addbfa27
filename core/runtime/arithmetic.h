#pragma once

// Java's operators on values, for constant folding and for running code alike. The result rests on
// what the operands rest on, and is unknown where it depends on an unknown.

#include <span>

#include "ir/operators.h"
#include "runtime/runtime.h"

namespace joblens::jvm {

// Division by zero throws Thrown. `+` joins text where an operand is a string.
Value applyBinary(Runtime& runtime, ir::BinaryOperator operation, Value left, Value right,
                  Location location);
Value applyUnary(Runtime& runtime, ir::UnaryOperator operation, Value operand);
Value concatenate(Runtime& runtime, std::span<const Value> parts, Location location);
// `==`, but strings compare by content, since the model does not track their identity.
bool isSameValue(const Heap& heap, Value left, Value right);

}  // namespace joblens::jvm
