#pragma once

// The ways through a method that are not taken.
//
// Where a branch rests on an assumption, its other side is rehearsed up to where the two sides
// meet, and waits there as a Path. Until the real way arrives, all that it does rests on the
// assumption. When it does, the registers that differ rest on it, and the rest is certain again. If
// the real way jumps past a waiting path, as a `return` does, that path is rehearsed further.

#include <functional>

#include "exec/machine.h"

namespace joblens::exec {

// Another answer for `basis` would take the frame to `other`, and not to `taken`. Where the branch
// tests a register of its own, that is `flipped` on the other side.
void skipSide(Machine& machine, Frame& frame, Label taken, Label other, Basis basis,
              ir::Register flipped = {});
// Whether going to `side`, and not to `other`, means that the program runs no job.
bool givesUp(Machine& machine, Frame& frame, Label side, Label other);
Label meetingPointOf(Frame& frame, Label one, Label other);

// The running instruction throws, and might not. Or it does not, and might.
void mightComplete(Machine& machine, Frame& frame, Basis basis);
void mightThrow(Machine& machine, ClassId exception, Basis basis);

// Rehearses the paths that wait before `stop` until they are at or past it.
void rehearseWaiting(Machine& machine, Frame& frame, Label stop);
// The frame has reached or passed a path that waits.
void meetWaiting(Machine& machine, Frame& frame, Label stop);

// Rehearses something that another answer for `basis` would do as well. True if that is news, as
// Runtime::isNews has it.
bool mightDo(Machine& machine, Basis basis, const std::function<void()>& action,
             size_t earlierObjects = 0);

}  // namespace joblens::exec
