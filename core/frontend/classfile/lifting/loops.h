#pragma once

// Bytecode may jump backwards from anywhere, and the IR only from the end of a loop. This finds the
// loops, so that each backward jump can become a forward one to its loop's end.

#include <vector>

#include "frontend/classfile/bytecode.h"

namespace joblens::classfile {

// By the positions of instructions.
struct Loop {
  uint32_t head = 0;
  uint32_t last = 0;
  // The branch that decides whether there is another round, if there is one.
  std::optional<uint32_t> test;

  bool contains(uint32_t position) const { return position >= head && position <= last; }
};

// Inner loops come before the loops around them. Any two are nested or apart.
std::vector<Loop> findLoops(const MethodCode& code);

}  // namespace joblens::classfile
