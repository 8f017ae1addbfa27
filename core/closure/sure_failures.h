// Whether a failure that is thrown now is one that no assumption can avert. What the program
// assumes later never matters, since it does not get there.
#pragma once

#include "runtime/runtime.h"

namespace joblens::closure {

// For a failure whose own causes rest on nothing.
bool isSurelyReached(const jvm::Runtime& runtime);
// For one whose causes may be anything that the job has relied on so far.
bool isSurelyThrown(const jvm::Runtime& runtime);

}  // namespace joblens::closure
