#pragma once

// The user's code, as models and the cleaner see it. The defaults are those of a program without
// code, such as a pipeline description.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ir/facts.h"
#include "runtime/value.h"

namespace joblens::ir {
struct Code;
}

namespace joblens::jvm {

struct Method;

class Invoker {
 public:
  virtual ~Invoker() = default;

  // Runs the method that the receiver's class declares in the input or inherits from it, private
  // ones included. A lambda answers to any name but Object's methods. Empty where there is none.
  // With `declaredIn`, only that class is searched, as writeObject needs. May throw Thrown.
  virtual std::optional<Value> invoke(Value /*receiver*/, std::string_view /*method*/,
                                      std::span<const Value> /*arguments*/,
                                      ClassId /*declaredIn*/ = {}) {
    return std::nullopt;
  }
  // As reflection does, for a class of the input. Empty for any other.
  virtual std::optional<Value> invokeStatic(ClassId /*type*/, std::string_view /*method*/,
                                            std::span<const Value> /*arguments*/) {
    return std::nullopt;
  }
  virtual std::optional<Value> construct(ClassId /*type*/, std::span<const Value> /*arguments*/) {
    return std::nullopt;
  }
  // Runs a method of the input that reflection has chosen, or the receiver's override of it. A
  // constructor makes a new object, and gives it.
  virtual Value invokeMember(const Method& /*method*/, Value /*receiver*/,
                             std::span<const Value> /*arguments*/) {
    return {};
  }
  // Whether invoke would find a declared method of this name.
  virtual bool overrides(ClassId /*type*/, std::string_view /*method*/) { return false; }
  // What the class's own code does. Empty for a class that is not in the input.
  virtual const ClassFacts& inspect(ClassId /*type*/) { return kNoFacts; }

  // Runs the static initialiser of one of the input's classes, if it has not run.
  virtual void initializeClass(ClassId /*type*/) {}
  // Null for an abstract method, and for one that is not in the input.
  virtual const ir::Code* codeOf(const Method& /*method*/) { return nullptr; }

  // A static field of one of the input's classes, which is initialised if it has not been.
  virtual Value staticValue(FieldId /*field*/) { return {}; }
  // Where the program last assigned a static field outside its class's initialiser, if it did.
  virtual Location staticAssignment(FieldId /*field*/) { return {}; }

  // The function, a lambda or an object with one such method, might be called any number of times
  // with any arguments, were `basis` answered otherwise. What that could change rests on `basis`.
  // The arguments are unknowns that rest on it too, and so have its rivals. Gives the basis with
  // what the function might return as its rivals.
  virtual Basis mightCall(Value /*function*/, Basis basis) { return basis; }
  // The library call that is running might throw this, were `basis` answered otherwise.
  virtual void mightThrow(ClassId /*exception*/, Basis /*basis*/) {}
  // Code without a model was given this value. If it is a lambda that works on the job, it is
  // taken to be called once, as an assumption.
  virtual void assumeCalledBack(Value /*function*/, std::string_view /*method*/,
                                Location /*location*/) {}
  // Whether a try statement that is running would catch this exception.
  virtual bool catches(ClassId /*exception*/) { return false; }

 private:
  static inline const ClassFacts kNoFacts;
};

}  // namespace joblens::jvm
