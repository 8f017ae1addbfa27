#pragma once

#include <string>

#include "jvm/runtime.h"

namespace joblens::closure {

enum class Level : uint8_t { None, TopLevel, Recursive };

// One function's verdicts. It stands alone, so it outlives the runtime that it came from.
struct Function {
  std::string className;
  // The call that took it, such as "map".
  std::string call;
  Span span;
  // The level in force.
  Level level = Level::Recursive;
  // What Flink throws for it at that level.
  std::optional<Failure> failure;
};

}  // namespace joblens::closure
