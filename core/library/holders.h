#pragma once

#include "library/invocation.h"

namespace joblens::library {

// Empty for null.
Value makeOptional(Invocation& in, Value content);

}  // namespace joblens::library
