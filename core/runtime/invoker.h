#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/value.h"

namespace joblens::jvm {

struct FieldAccess {
  FieldId field;
  bool isWrite = false;
  // A read that only compares the field with null.
  bool isNullCheck = false;
  Location location;
  // The this$n of a new object, where the value is read only to become that.
  FieldId passedTo;
};

// A call to the input's own code, or with the name "<init>" the creation of one of its classes or
// lambdas. `owner` is the receiver's static type.
struct MethodUse {
  ClassId owner;
  std::string name;
  Location location;
};

// What a method's code does, found without running it. Field initialisers are "<init>" or
// "<clinit>", and a lambda's body is its class's "lambda". A lambda inside a method is part of that
// method; a nested class is not. Each this$n that the code goes through is a read of that field.
struct MethodFacts {
  std::string name;
  size_t parameterCount = 0;
  bool isStatic = false;
  bool isPrivate = false;
  Location location;
  // In source order.
  std::vector<FieldAccess> accesses;
  std::vector<MethodUse> calls;
};

// User code, as the layers above a front end see it.
class Invoker {
 public:
  virtual ~Invoker() = default;
  // Runs the method that the receiver's class declares in the input or inherits from it, private
  // ones included. A lambda answers to any name but Object's methods. Empty where there is none.
  // With `declaredIn`, only that class is searched, as writeObject needs. May throw Thrown.
  virtual std::optional<Value> invoke(Value receiver, std::string_view method,
                                      std::span<const Value> arguments,
                                      ClassId declaredIn = {}) = 0;
  // Whether invoke would find a declared method of this name.
  virtual bool overrides(ClassId type, std::string_view method) = 0;
  // The class's own methods. Empty for a class that is not in the input.
  virtual const std::vector<MethodFacts>& inspect(ClassId type) = 0;
  // A static field of one of the input's classes, which is initialised if it has not been.
  virtual Value staticValue(FieldId field) = 0;
  // Where the program last assigned a static field outside its class's initialiser, if it did.
  virtual Location staticAssignment(FieldId field) = 0;
  // Code without a model was given this value. If it is a lambda that works on the job, it is
  // taken to be called once, as an assumption.
  virtual void assumeCalledBack(Value function, std::string_view method, Location location) = 0;
  // Whether a try statement that is running would catch this exception.
  virtual bool catches(ClassId exception) = 0;
};

}  // namespace joblens::jvm
