#pragma once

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
