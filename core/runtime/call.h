#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "runtime/value.h"

namespace joblens::jvm {

// Where a call stands. In `a.map(f)`:
struct CallSite {
  // `map(f)`, or all of `new T(f)`. Its line is the one that a stack trace shows.
  Location location;
  // From the end of `a` to the closing bracket. Deleting it removes the call from a fluent chain.
  Location selector;
  // `a.map(f)`.
  Location whole;
};

enum class CallKind : uint8_t { Static, Virtual, Constructor };

// A call to code that is not in the input.
struct Call {
  CallKind kind = CallKind::Virtual;
  // The class named in a static call or being constructed, or the receiver's class. It has no ID
  // where the receiver is an unknown of no known type.
  ClassId owner;
  // "<init>" for a constructor.
  std::string_view name;
  // For a constructor, the new object. Its class is a user's subclass in a super(...) call.
  Value receiver;
  // As written: variable arguments are not packed into an array.
  std::span<const Value> arguments;
  // Empty where the call has no source.
  std::span<const Location> argumentLocations;
  CallSite site;

  // Null past the last argument.
  Value operator[](size_t index) const {
    return index < arguments.size() ? arguments[index] : Value();
  }
  Location locationOf(size_t index) const {
    return index < argumentLocations.size() ? argumentLocations[index] : site.location;
  }
};

// Library code, as a front end sees it. Models merge the bases of what they read into what they
// return.
class Model {
 public:
  virtual ~Model() = default;
  // Always answers: with an unknown value, where it knows no better. A constructor's result is
  // ignored.
  virtual Value call(const Call& call) = 0;
  // Also enum constants, and fields of Unknown classes.
  virtual Value staticField(ClassId owner, std::string_view name, Location location) = 0;
  // The input names this library class, so the Flink release must have it.
  virtual void mention(ClassId type, Location location) = 0;
};

}  // namespace joblens::jvm
