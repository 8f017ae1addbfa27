#pragma once

#include "runtime/runtime.h"

// Java's operators on values, for constant folding and for running code alike. The result rests on
// what the operands rest on, and is unknown where it depends on an unknown.
namespace joblens::java {

// Not `&&` and `||`, which decide what is evaluated. Division by zero throws jvm::Thrown.
jvm::Value applyBinary(jvm::Runtime& runtime, std::string_view operation, jvm::Value left,
                       jvm::Value right, Location location);
jvm::Value applyUnary(jvm::Runtime& runtime, std::string_view operation, jvm::Value operand);
// `==`, but strings compare by content, since the model does not track their identity.
bool isSameValue(const jvm::Heap& heap, jvm::Value left, jvm::Value right);

bool isComparison(std::string_view operation);
// The kind of an arithmetic result.
jvm::Kind promote(std::string_view operation, jvm::Kind left, jvm::Kind right);

}  // namespace joblens::java
