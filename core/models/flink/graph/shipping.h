#pragma once

// The last step of execute(), where a function that was never cleaned, or has changed since, may
// still fail to serialize.

#include "closure/inspector.h"
#include "models/flink/job.h"

namespace joblens::flink {

// Serializes each operator's functions as building the job graph does, and then the state backend
// if there is one. Gives the failure that Flink meets first, which also becomes the runtime's if
// that has none. `call` is the execute(), if there is one.
std::optional<Failure> shipFunctions(jvm::Runtime& runtime, closure::Inspector& inspector,
                                     const Job& job, Location call,
                                     closure::FunctionId stateBackend);

}  // namespace joblens::flink
