#pragma once

// The user's code that a library call might run, though Joblens did not: functions and handlers.

#include "models/invocation.h"

namespace joblens::library {

// After a model has run: what the functions that it was given could change rests on what it read.
// Gives that, with what they could return as its rivals.
Basis doubtCallbacks(Invocation& in);
// The same for the handlers of the exception that it may throw.
void doubtCompletion(Invocation& in);
// Nothing shows how the call uses its functions. One that works on the job is taken to run once.
void assumeLambdasRun(Invocation& in);
// Whether it is a function for use right here, as opposed to one that is shipped to the cluster.
bool isLocalFunction(Invocation& in, Value value);

// Whether it is a stream with stages that have yet to run.
bool hasPendingFunctions(Invocation& in, Value value);

}  // namespace joblens::library
