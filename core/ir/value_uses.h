#pragma once

// Where a value goes inside one method, found without running it.

#include "ir/code.h"

namespace joblens::ir {

// An instruction that may run while `holder` has the value.
struct ValueAt {
  Label at = 0;
  Register holder;

  auto operator<=>(const ValueAt&) const = default;
};

// From `start` on, through moves and casts, until each register is overwritten.
std::vector<ValueAt> followValue(const Code& code, ValueAt start);

}  // namespace joblens::ir
