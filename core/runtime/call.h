#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "classes/members.h"
#include "ir/call_site.h"
#include "runtime/value.h"

namespace joblens::jvm {

using ir::CallSite;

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
  // The overload that the caller's static types chose. Null where a model makes the call, or the
  // class table lists no such method.
  const Method* signature = nullptr;

  // Null past the last argument.
  Value operator[](size_t index) const {
    return index < arguments.size() ? arguments[index] : Value();
  }
  Location locationOf(size_t index) const {
    return index < argumentLocations.size() ? argumentLocations[index] : site.location;
  }
};

// What a for-each loop over an array or a library collection visits.
struct Iteration {
  // Empty where that is unknown.
  std::optional<std::vector<Value>> elements;
  // What their number and order rest on.
  Basis basis;
};

// What a call has to do with the job, going by its names and static types alone.
struct JobRole {
  // It may add to the graph or change it.
  bool shapes = false;
  // It does so on what is known to be a stream or an environment.
  bool usesHandle = false;
  bool executes = false;
  // It always throws, or ends the program.
  bool neverReturns = false;
};

// Library code, as the interpreter sees it. Models merge the bases of what they read into what they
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
  virtual Iteration iterate(Value iterable, Location location) = 0;

  // Whether the class is an environment, a stream of any kind, or a sink's handle.
  virtual bool isHandleClass(ClassId /*type*/) { return false; }
  // An unknown is converted to such a class: the handle that stands for it from now on.
  virtual Value handleFor(Value unknown, ClassId /*type*/, Location /*location*/) {
    return unknown;
  }
  // A method is called on an unknown: the handle that stands for it, if that is what it must be.
  virtual Value receiverFor(Value unknown, std::string_view /*method*/, Location /*location*/) {
    return unknown;
  }
  // `instanceof`, where the answer depends on how the job is launched. Empty for any other test.
  virtual std::optional<Value> testClass(Value /*value*/, ClassId /*type*/, Location /*location*/) {
    return std::nullopt;
  }
  // For a method that is not in the input. `owner` has no ID where the static type is not known.
  virtual JobRole roleOf(ClassId /*owner*/, std::string_view /*method*/) { return {}; }
};

}  // namespace joblens::jvm
