// A third party's bytecode is run as far as it can be followed. Where it fails after a guess, or
// takes too long, the fault may well be the simulation's. The call then counts as one whose code is
// unseen.
#pragma once

#include "exec/machine.h"

namespace joblens::exec {

// As runMethod, wherever the call crosses between the job's code and a third party's.
Value runAcrossLibraries(Machine& machine, const Method& method, Value self,
                         std::span<const Value> values, const Arguments& incoming);
// Ends a third party's call that has used up its steps.
void checkLibrarySteps(Machine& machine, Location location);

}  // namespace joblens::exec
