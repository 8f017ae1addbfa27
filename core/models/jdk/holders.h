#pragma once

// What other models ask of the model of Optional.

#include "models/invocation.h"

namespace joblens::library {

// Empty for null.
Value makeOptional(Invocation& in, Value content,
                   std::string_view className = "java.util.Optional");

}  // namespace joblens::library
