#pragma once

// Java's choice among methods of one name, from static types. A type that is not known fits
// anything, so a choice may be a guess, and says so.

#include <span>

#include "classes/classes.h"

namespace joblens::jvm {

// Whether a value of one type can be passed as the other.
bool fits(Classes& classes, const Type& from, const Type& to, bool withBoxing);

struct Overload {
  // The best of those that take this many arguments, or null.
  const Method* method = nullptr;
  // The argument types fit it.
  bool applies = false;
  // A vague argument type may have hidden a better one.
  bool isGuess = false;
};

// Without boxing, then with it, then with variable arguments; the most specific wins.
Overload chooseOverload(Classes& classes, std::span<const Method* const> candidates,
                        std::span<const Type> arguments);
// The same, among the methods that one of the input's classes has. Adds the number that it had to
// compare to `compared`.
Overload chooseUserOverload(Classes& classes, ClassId owner, std::string_view name,
                            std::span<const Type> arguments, size_t& compared);
// Whether `method`, of the same name in the same class or a subclass, takes the place of `base`.
bool canOverride(Classes& classes, const Method& method, const Method& base);

// The library method that a call means, or null. The table lists only some methods of many classes,
// so the likeliest is taken even where none fits.
const Method* chooseLibraryOverload(Classes& classes, ClassId owner, std::string_view name,
                                    std::span<const Type> arguments);
bool fitsLibraryMethod(Classes& classes, const Method& method, std::span<const Type> arguments);
// For variable arguments, the type of one of them.
Type parameterFor(Classes& classes, const Method& method, size_t position);

}  // namespace joblens::jvm
