#pragma once

// The ways in which a class file writes types: erased in descriptors, and with their type arguments
// in signatures. Everything here throws MalformedBytes on bad input.

#include <span>
#include <string>
#include <vector>

#include "classes/classes.h"

namespace joblens::classfile {

// "a/Job$1" gives "a.Job$1".
std::string binaryNameOf(std::string_view internalName);
// "[I" gives "int[]", and "V" gives "void".
std::string erasedTypeOf(std::string_view descriptor);
// How many places a value takes on the stack and among the locals.
size_t wordsOf(std::string_view erased);

struct MethodShape {
  explicit MethodShape(std::string_view descriptor);

  std::vector<std::string> parameters;
  std::string returns;
};

// Reads one signature from left to right.
class SignatureReader {
 public:
  // `visible` are the type parameters of the class, for the bounds of variables.
  SignatureReader(jvm::Classes& classes, std::string_view text,
                  std::span<const jvm::TypeParameter> visible = {})
      : classes_(classes), rest_(text), visible_(visible.begin(), visible.end()) {}

  // Empty where the signature starts with none.
  std::vector<jvm::TypeParameter> typeParameters();
  jvm::Type type();
  jvm::Signature method();
  bool atEnd() const { return rest_.empty(); }

 private:
  bool accept(char expected);
  std::string_view takeUntil(std::string_view stops);
  jvm::Type classType();
  jvm::Type argument();
  jvm::Type variable();

  jvm::Classes& classes_;
  std::string_view rest_;
  std::vector<jvm::TypeParameter> visible_;
  size_t depth_ = 0;
};

}  // namespace joblens::classfile
