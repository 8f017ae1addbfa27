#pragma once

// Values that are another in each run: the time, and what an unseeded generator gives.

#include "models/invocation.h"

namespace joblens::library {

// The message of the assumption behind such a value.
inline constexpr const char* kFreshValue = "library.assume-fresh";

// Whether the call reads the clock or a generator, or is made on what such a call gave.
bool givesFreshValue(Invocation& in);
// Marks what such a call has made, so that its own results are known for fresh.
void noteIfFresh(Invocation& in, Value made);
bool restsOnFreshValue(jvm::Runtime& runtime, Value value);

}  // namespace joblens::library
