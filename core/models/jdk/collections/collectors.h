#pragma once

#include "models/invocation.h"

namespace joblens::library {

// What one of Collectors' collectors makes of these elements.
Value collectValues(Invocation& in, Value collector, const Values& elements);

}  // namespace joblens::library
