#include "frontend/classfile/lifting/loops.h"

#include <map>

namespace joblens::classfile {
namespace {

// The first branch, if it leaves the loop. Else the last instruction, if that is a branch.
std::optional<uint32_t> findTest(const MethodCode& code, const Loop& loop) {
  uint32_t first = loop.head;
  while (code.instructions[first].targets.empty()) ++first;
  const Bytecode& opening = code.instructions[first];
  if (opening.isConditional() && !loop.contains(opening.targets[0])) return first;
  const Bytecode& closing = code.instructions[loop.last];
  if (closing.isConditional() && closing.targets[0] == loop.head) return loop.last;
  return std::nullopt;
}

}  // namespace

std::vector<Loop> findLoops(const MethodCode& code) {
  std::map<uint32_t, uint32_t, std::greater<>> lastByHead;
  for (uint32_t position = 0; position < code.instructions.size(); ++position) {
    for (const uint32_t target : code.instructions[position].targets) {
      if (target <= position) lastByHead[target] = position;
    }
  }
  std::vector<Loop> loops;
  // The loops that no other holds so far, the earliest last.
  std::vector<Loop> outermost;
  for (const auto& [head, last] : lastByHead) {
    Loop loop{head, last};
    // An inner loop may leave straight for the outer one's head, which so has no jump of its own.
    for (; !outermost.empty() && outermost.back().head <= loop.last; outermost.pop_back())
      loop.last = std::max(loop.last, outermost.back().last);
    loop.test = findTest(code, loop);
    outermost.push_back(loops.emplace_back(loop));
  }
  return loops;
}

}  // namespace joblens::classfile
