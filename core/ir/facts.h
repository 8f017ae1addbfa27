#pragma once

// What a class's code does, found in its instructions without running them.

#include <string>
#include <vector>

#include "base/source.h"
#include "classes/ids.h"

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

// A call, or with the name "<init>" the creation of one of the input's classes or lambdas. `owner`
// is the receiver's static type.
struct MethodUse {
  ClassId owner;
  std::string name;
  Location location;
};

// Field initialisers are "<init>" or "<clinit>", and a lambda's body is its class's "lambda". A
// lambda inside a method is part of that method; a nested class is not. Each this$n that the code
// goes through is a read of that field.
struct MethodFacts {
  std::string name;
  size_t parameterCount = 0;
  bool isStatic = false;
  bool isPrivate = false;
  Location location;
  // In the order of the code.
  std::vector<FieldAccess> accesses;
  std::vector<MethodUse> calls;
};

struct ClassFacts {
  std::vector<MethodFacts> methods;
  // Whether the class's own code loads its this$n, and the first expression that does.
  bool readsOuter = false;
  Location outerRead;
  // A constructor uses the outer object, which it has as a parameter.
  bool constructorUsesOuter = false;
};

}  // namespace joblens::jvm
