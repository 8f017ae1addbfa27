#pragma once

// Fields and array elements. What is read through a doubted reference rests on it. What is written
// through one puts the same place of each of its rivals in doubt.

#include "exec/machine.h"

namespace joblens::exec {

// A new object, whose class is initialised first. No constructor is run.
Value allocate(Machine& machine, ClassId type, Location location);
Value newArray(Machine& machine, const Type& type, std::span<const Value> sizes, Location location);

Value getField(Machine& machine, Value holder, const ir::Member& member, Location location);
void putField(Machine& machine, Value holder, const ir::Member& member, Value value,
              Location location);
Value getElement(Machine& machine, Value array, Value index, const Type& type, Location location);
void putElement(Machine& machine, Value array, Value index, Value value, Location location);

// An unknown for a member of `source`, which is not known or does not show it.
Value unseenMember(Machine& machine, Value source, std::string_view member, const Type& type,
                   Location location);
// The same, but a null that rests on no assumption throws a NullPointerException.
Value memberOfMissing(Machine& machine, Value source, std::string_view member, const Type& type,
                      Location location);

}  // namespace joblens::exec
