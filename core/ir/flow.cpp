#include "ir/flow.h"

#include <algorithm>
#include <map>

namespace joblens::ir {

std::vector<Label> successorsOf(const Code& code, Label at) {
  const Instruction& instruction = code.instructions[at];
  if (const auto* jump = instruction.as<Jump>()) return {jump->target};
  if (const auto* branch = instruction.as<Branch>()) return {branch->first, branch->second};
  if (instruction.as<Return>() != nullptr || instruction.as<Throw>() != nullptr)
    return {code.end()};
  const auto* choice = instruction.as<Switch>();
  if (choice == nullptr) return {at + 1};
  std::vector<Label> targets{choice->otherwise};
  for (const Switch::Arm& arm : choice->arms) targets.push_back(arm.target);
  return targets;
}

Label meetingPoint(const Code& code, Label one, Label other) {
  constexpr unsigned kBoth = 3;
  // The places that either path has reached, and how many of them each has.
  std::map<Label, unsigned> frontier;
  size_t counts[kBoth + 1] = {};
  const auto add = [&](Label at, unsigned side) {
    if (at == code.end()) return;
    unsigned& sides = frontier[at];
    --counts[sides];
    ++counts[sides |= side];
  };
  add(one, 1);
  add(other, 2);
  while (counts[kBoth] > 0 || (counts[1] > 0 && counts[2] > 0)) {
    const auto [at, sides] = *frontier.begin();
    if (sides == kBoth) return at;
    frontier.erase(frontier.begin());
    --counts[sides];
    // What follows a loop's last jump is its exit.
    for (const Label next : successorsOf(code, at)) add(std::max(next, at + 1), sides);
    if (code.instructions[at].as<Throw>() == nullptr) continue;
    for (const Handler& handler : code.handlers) {
      if (handler.begin <= at && at < handler.end) add(handler.target, sides);
    }
  }
  return code.end();
}

std::vector<bool> reaching(const Code& code, std::vector<bool> goals,
                           const std::vector<bool>& barriers) {
  std::vector<std::vector<Label>> predecessors(code.end() + 1);
  std::vector<Label> pending;
  for (Label at = 0; at <= code.end(); ++at) {
    if (goals[at]) pending.push_back(at);
    if (at == code.end() || (!barriers.empty() && barriers[at])) continue;
    for (const Label next : successorsOf(code, at)) predecessors[next].push_back(at);
  }
  while (!pending.empty()) {
    const Label at = pending.back();
    pending.pop_back();
    for (const Label earlier : predecessors[at]) {
      if (!goals[earlier]) pending.push_back(earlier);
      goals[earlier] = true;
    }
  }
  return goals;
}

std::string findFault(const Code& code) {
  if (code.instructions.empty() || code.instructions.back().as<Return>() == nullptr)
    return "the code does not end in a return";
  for (Label at = 0; at < code.end(); ++at) {
    const Instruction& instruction = code.instructions[at];
    if (instruction.result && instruction.result.index >= code.registers)
      return "a result has no register";
    if (instruction.as<Branch>() == nullptr && instruction.as<Switch>() == nullptr &&
        instruction.as<Jump>() == nullptr)
      continue;
    for (const Label next : successorsOf(code, at)) {
      if (next >= code.end()) return "a jump leaves the code";
      if (next <= at && instruction.as<Jump>() == nullptr) return "a branch goes backwards";
    }
  }
  for (const Handler& handler : code.handlers) {
    if (handler.begin > handler.end || handler.end > handler.target ||
        handler.target >= code.end() || handler.exception.index >= code.registers)
      return "a handler is out of place";
  }
  return {};
}

}  // namespace joblens::ir
