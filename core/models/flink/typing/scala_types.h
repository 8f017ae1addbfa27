// The TypeInformation objects of Flink's Scala API. Its macros and its classes run from their JARs,
// and this reads the type off the object that they leave.
#pragma once

#include "models/flink/typing/type_objects.h"

namespace joblens::flink {

// Empty for any other value.
std::optional<FoundType> scalaTypeIn(Session& session, Value value);

}  // namespace joblens::flink
