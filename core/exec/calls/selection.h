#pragma once

// Which of the input's methods a call means: the overload, where static types left that open, and
// the override that the receiver's class has.

#include "exec/calls/dispatch.h"

namespace joblens::exec {

// The arguments' static types, with their values' classes in place of those that are vague.
std::vector<Type> typesOf(Machine& machine, const Arguments& arguments);
// The overload in `type`. Null where it has none, or a library's fits better.
const Method* select(Machine& machine, ClassId type, const Callee& callee,
                     const Arguments& arguments);
// The code that runs for a receiver whose methods are those of `type`. Null where a model answers.
const Method* findTarget(Machine& machine, Value receiver, ClassId type, const Callee& callee,
                         const Arguments& arguments);

}  // namespace joblens::exec
