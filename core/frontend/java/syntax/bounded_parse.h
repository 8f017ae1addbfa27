// Runs tree-sitter with a bound on its error recovery, whose time grows with the square of what it
// skips. The bound counts steps, so a text is refused in the same way on every machine.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "frontend/java/syntax/concrete_tree.h"

namespace joblens::java {

struct BoundedParse {
  // Null where recovery took more than the steps allowed.
  std::unique_ptr<TSTree, void (*)(TSTree*)> tree{nullptr, ts_tree_delete};
  // The steps that were seen. Those of an isolated error often are not.
  uint32_t recoverySteps = 0;
  // Roughly, the byte that the parser had reached.
  uint32_t offset = 0;
};

BoundedParse parseWithin(std::string_view text, size_t mostRecoverySteps);

}  // namespace joblens::java
