#pragma once

// Static fields, and the initialisation of classes. A class that is first used under a doubted
// branch has the same fields whichever side is taken, unless its initialiser reads or writes what
// belongs to others.

#include "exec/machine.h"

namespace joblens::exec {

// Runs the static initialisers of a class of the input and its superclasses, once.
void initialize(Machine& machine, ClassId type);

Value getStatic(Machine& machine, const ir::Member& member, Location location);
void putStatic(Machine& machine, FieldId field, Value value, Location location);
// Where the program last assigned it outside any class's initialiser, if it did.
Location staticAssignment(Machine& machine, FieldId field);

}  // namespace joblens::exec
