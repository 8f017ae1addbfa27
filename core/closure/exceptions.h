// The exceptions that Flink throws for a function, word for word, so that a user can match them
// with a stack trace.
#pragma once

#include "closure/cleaner.h"

namespace joblens::closure {

// What Flink throws where the cleaning stopped, in Flink's words. Fills in the `text` of the object
// that the message prints.
Failure failureAt(jvm::Runtime& runtime, jvm::ObjectGraph& graph, const Cleaning& cleaning,
                  Location call);

}  // namespace joblens::closure
