#pragma once

// Finds the code that a call runs: a method of the input, a lambda's body, or a model. A call on a
// doubted reference is also rehearsed on that reference's rivals.

#include "exec/machine.h"

namespace joblens::exec {

// What a call names.
struct Callee {
  // The receiver's static type, or the class of a static method.
  ClassId owner;
  std::string_view name;
  // Null where only the arguments' values can choose.
  const Method* method = nullptr;
};

// Each may throw jvm::Thrown.
Value dispatch(Machine& machine, const ir::MethodCall& call, Value receiver, Arguments arguments);
Value callStatic(Machine& machine, const Callee& callee, Arguments arguments);
Value callVirtual(Machine& machine, Value receiver, const Callee& callee, Arguments arguments);
// Runs the constructor of `callee.owner` on a new object.
void callConstructor(Machine& machine, Value self, const Callee& callee, Arguments arguments);
// Runs exactly this method, which has code.
Value callMethod(Machine& machine, const Method& method, Value self, const Arguments& arguments);

}  // namespace joblens::exec
