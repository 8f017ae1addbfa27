#pragma once

// The code of the methods that javac and Lombok write. It has no locations, so it counts as
// standing where it is called.

#include "frontend/java/names/declarations.h"
#include "ir/code.h"

namespace joblens::java {

// For any generated method but the initialisers, whose code is in the source.
ir::Code writeGenerated(Declarations& declarations, const MethodInfo& info);

}  // namespace joblens::java
