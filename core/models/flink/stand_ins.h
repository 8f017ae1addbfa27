#pragma once

// Handles for values that the input does not show: an undeclared name of a snippet, a parameter of
// an entry, or the result of a missing method. Each stands for its unknown from its first use as a
// stream or an environment.

#include "models/flink/step.h"

namespace joblens::flink {

// For an unknown that is converted to a handle's class. Rehearsed code gets no new stream, but an
// unknown of that class.
Value standIn(Session& session, Value unknown, jvm::ClassId type, Location location);
// What a snippet leaves open is an environment or a stream if a method is called on it that only
// those have. Any other value comes back as it is.
Value guessStandIn(Session& session, Value unknown, std::string_view method, Location location);

}  // namespace joblens::flink
