#pragma once

#include <optional>
#include <string>

#include "closure/cleaner.h"

namespace joblens::closure {

// The message of the InaccessibleObjectException that the cleaner meets on entering an object of
// this class. Empty where the JDK lets it read every field.
std::optional<std::string> findClosedField(std::string_view className, Platform platform);

}  // namespace joblens::closure
