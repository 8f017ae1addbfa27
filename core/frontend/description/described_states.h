// An operator's "states" in a pipeline description, in both directions.
#pragma once

#include "base/json/json.h"
#include "types/state/operator_state.h"

namespace joblens::formats {

// Throws BadInput.
types::OperatorState readStates(const Json& json);
std::string writeStates(const types::OperatorState& state);

}  // namespace joblens::formats
