#include "ir/value_uses.h"

#include <set>

#include "ir/flow.h"

namespace joblens::ir {
namespace {

bool copies(const Instruction& instruction, Register holder) {
  const auto* move = instruction.as<Move>();
  const auto* convert = instruction.as<Convert>();
  return (move != nullptr && move->value.source == holder) ||
         (convert != nullptr && convert->value.source == holder);
}

}  // namespace

std::vector<ValueAt> followValue(const Code& code, ValueAt start) {
  std::set<ValueAt> seen;
  std::vector<ValueAt> found;
  const auto add = [&](Label at, Register holder) {
    if (at < code.end() && holder && seen.insert({at, holder}).second)
      found.push_back({at, holder});
  };
  add(start.at, start.holder);
  for (size_t next = 0; next < found.size(); ++next) {
    const auto [at, holder] = found[next];
    const Instruction& instruction = code.instructions[at];
    for (const Label successor : successorsOf(code, at)) {
      if (copies(instruction, holder)) add(successor, instruction.result);
      if (instruction.result != holder) add(successor, holder);
    }
  }
  return found;
}

}  // namespace joblens::ir
