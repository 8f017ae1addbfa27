// Whether an assumption about what a function holds could change its verdict. It cannot where
// everything that another answer would put there passes the cleaner and serializes, untouched.
#pragma once

#include "closure/cleaner.h"
#include "closure/serialization/capture.h"

namespace joblens::closure {

// Relies on the basis of each alternative that is not shown harmless, among those of the objects
// that the walk reached. `level` is None where the function is only serialized.
void weighAlternatives(jvm::Runtime& runtime, jvm::GraphCapturer& capturer,
                       const jvm::ObjectGraph& graph, const jvm::Walk& walk, Level level);

}  // namespace joblens::closure
