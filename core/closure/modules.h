// Where Java's module system stops the cleaner: it reads fields by reflection, which newer JDKs
// refuse in packages that Flink does not open.
#pragma once

#include <optional>
#include <string>

#include "closure/cleaner.h"

namespace joblens::closure {

// The message of the InaccessibleObjectException that the cleaner meets on entering an object of
// this class. Empty where the JDK lets it read every field.
std::optional<std::string> findClosedField(const jvm::GraphObject& object, Platform platform);

}  // namespace joblens::closure
