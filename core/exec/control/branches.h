#pragma once

// Which side of a branch is taken. Where the input does not settle that, the choice is an
// assumption that the user can answer, and the other sides are rehearsed.

#include "exec/machine.h"

namespace joblens::exec {

// Each gives the label to go on at.
Label takeBranch(Machine& machine, Frame& frame, const ir::Branch& branch);
Label takeSwitch(Machine& machine, Frame& frame, const ir::Switch& choice);

}  // namespace joblens::exec
