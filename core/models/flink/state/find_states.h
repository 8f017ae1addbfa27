// The way into this folder: what each operator of the finished jobs keeps in a savepoint.
#pragma once

#include "models/flink/session.h"

namespace joblens::flink {

// Call it once the program has ended. It changes no verdict, and no job's certainty.
void findStates(Session& session);

// What the job or the cluster's configuration chooses. Unset where that rests on an assumption.
chaining::Backend backendOf(jvm::Runtime& runtime, const Environment& environment);
chaining::Backend backendNamed(std::string_view name);

}  // namespace joblens::flink
