#pragma once

#include <span>

#include "frontend/java/names/declarations.h"

namespace joblens::java {

// Whether a value of one type can be passed as the other. What is not known fits.
bool fits(Declarations& declarations, const Type& from, const Type& to, bool withBoxing);

struct Overload {
  // The best of those that take this many arguments, or null.
  const Method* method = nullptr;
  // The argument types fit it.
  bool applies = false;
  // A vague argument type may have hidden a better one.
  bool isGuess = false;
};

// Java's choice: without boxing, then with it, then with variable arguments; the most specific
// wins.
Overload chooseOverload(Declarations& declarations, std::span<const Method* const> candidates,
                        std::span<const Type> arguments);

// Whether `method`, of the same name in the same class or a subclass, takes the place of `base`.
bool canOverride(const Method& method, const Method& base);

// The library method that a call means, or null.
const jvm::LibraryMethod* chooseLibraryOverload(Declarations& declarations, ClassId owner,
                                                std::string_view name,
                                                std::span<const Type> arguments);
Type libraryParameter(Declarations& declarations, const jvm::LibraryMethod& method,
                      size_t position);

// Without an import, `Pattern.begin` and `Pattern.compile` mean different classes.
ClassId namesakeThatTakes(Declarations& declarations, ClassId owner, std::string_view name,
                          std::span<const Type> arguments);

}  // namespace joblens::java
