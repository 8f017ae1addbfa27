#pragma once

// The exceptions that an instruction would throw, were one of its operands what another answer
// makes it. They count only where a handler would let the program go on.

#include "exec/machine.h"

namespace joblens::exec {

// Call it before the frame's instruction runs.
void noteNearMisses(Machine& machine, const Frame& frame);

}  // namespace joblens::exec
