#pragma once

// What a library call would do with the other objects that its doubted values might point to. It is
// worked out here for all models, which see only the objects that they are given.

#include "exec/machine.h"

namespace joblens::exec {

// Rehearses the call with each rival in the place of its argument. Gives what the results of those
// calls make the real one rest on.
Basis callWithRivals(Machine& machine, const jvm::Call& call);
// Rehearses the user's toString(), hashCode() and equals() of each rival.
void callObjectMethodsOfRivals(Machine& machine, Value value, Location location);
// The call's result, with all that it might have picked from its containers as rivals.
Value withOtherElements(Machine& machine, const jvm::Call& call, Value result);

}  // namespace joblens::exec
