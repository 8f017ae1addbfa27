#pragma once

// Calls to code that is not in the input, which a model answers.

#include "exec/calls/dispatch.h"

namespace joblens::exec {

// `callee.owner` is the class whose model answers.
Value callModel(Machine& machine, jvm::CallKind kind, const Callee& callee, Value receiver,
                Arguments arguments);

}  // namespace joblens::exec
