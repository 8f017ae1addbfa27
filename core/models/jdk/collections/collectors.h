#pragma once

// What the model of streams asks of the model of Collectors.

#include "models/invocation.h"

namespace joblens::library {

// What one of Collectors' collectors makes of these elements.
Value collectValues(Invocation& in, Value collector, const Values& elements);

// Says that the functions in the collector may be called, even if no element gets to it.
void mayCollect(Invocation& in, Value collector);

}  // namespace joblens::library
