#pragma once

// Gives values their types: numbers are widened, an unknown learns what it is, and a lambda gets
// the interface that decides whether it is serializable.

#include "exec/machine.h"

namespace joblens::exec {

// For the variable, parameter or result that receives the value.
Value coerce(Machine& machine, Value value, const Type& type, Location location);
// To all of these types. May throw a ClassCastException.
Value cast(Machine& machine, Value value, std::span<const Type> types, Location location);
// For a value that is known.
bool isOfType(Machine& machine, Value value, const Type& type);
Value testInstance(Machine& machine, Value value, const Type& type, Location location);

bool lacksTarget(const Machine& machine, Value value);
// If the value is a lambda without an interface, it implements these from now on.
void giveTarget(Machine& machine, Value value, std::span<const Type> interfaces);
// What stands in for a static type that is not known.
Type typeOfValue(Machine& machine, Value value);

}  // namespace joblens::exec
