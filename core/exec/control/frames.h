#pragma once

// Runs a method's instructions, and passes exceptions to their handlers.

#include "exec/machine.h"

namespace joblens::exec {

// Runs a method that has code. The values are those of its parameters. May throw jvm::Thrown.
Value runMethod(Machine& machine, const Method& method, Value self, std::span<const Value> values,
                const Arguments& incoming);
// Runs the top frame until it is at or past `stop`, or has gone round a loop to `home`.
void runUntil(Machine& machine, Frame& frame, Label stop, std::optional<Label> home = {});

const Outlook& outlookOf(Machine& machine, const Frame& frame);
// Whether a try statement that is running would catch this exception.
bool isCaught(Machine& machine, ClassId exception);
// Whether the handler covers where the frame is, and takes the exception. No ID stands for an
// exception of which nothing is known.
bool handles(Machine& machine, const Frame& frame, const ir::Handler& handler, ClassId exception);

}  // namespace joblens::exec
