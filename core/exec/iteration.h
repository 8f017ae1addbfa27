#pragma once

// The steps of a for-each loop. The cursor is an array, the user's own iterator, or an unknown. A
// library collection is copied into an array first.

#include "exec/machine.h"

namespace joblens::exec {

Value iterate(Machine& machine, const ir::Iterate& step, Value source, Value round,
              Location location);

}  // namespace joblens::exec
