#pragma once

// What each instruction does that neither jumps nor leaves its method.

#include "exec/machine.h"

namespace joblens::exec {

// Gives the result, or null where there is none. May throw jvm::Thrown.
Value perform(Machine& machine, Frame& frame, const ir::Instruction& instruction);

}  // namespace joblens::exec
