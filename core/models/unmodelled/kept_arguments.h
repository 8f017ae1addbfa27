#pragma once

#include "models/invocation.h"

// Connectors and their builders take the user's functions and ship them to the cluster. These put
// them where the cleaner and serialization will find them.
namespace joblens::library {

// Keeps the call's arguments that are user code in `holder`, and cleans them if the real method
// does. The signature may be null.
void keepArguments(Invocation& in, const jvm::Method* signature, Value holder);
// Hands what a builder has kept to what it builds.
void passOnKept(Invocation& in, Value builder, Value built);
// As a connector that calls ClosureCleaner.clean does.
void cleanRecursively(Invocation& in, Value value, Location location);

}  // namespace joblens::library
