// What the job itself would throw when it is run, as opposed to a diagnostic, which is what Joblens
// says about it.
#pragma once

#include <string>

#include "base/source.h"

namespace joblens {

// An exception as Flink or the JVM throws it. Its text is theirs, so it is never translated.
struct Failure {
  std::string exception;
  std::string message;
  // The class that Java serialization blames, if it is involved.
  std::string notSerializable;
  // The user's top stack frame: its line is that of location.begin.
  Location location;
  // No answer to an open assumption would let the job through.
  bool certain = false;
};

}  // namespace joblens
