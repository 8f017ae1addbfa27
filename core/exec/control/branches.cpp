#include "exec/control/branches.h"

#include <algorithm>
#include <set>

#include "base/limits.h"
#include "base/text.h"
#include "exec/control/frames.h"
#include "exec/control/paths.h"
#include "runtime/arithmetic.h"

namespace joblens::exec {
namespace {

// After this many visits, an unknown condition takes the side that leaves its loop.
constexpr size_t kRoundsBeforeLeaving = 2;

struct Decision {
  bool takesFirst = true;
  // Empty where the user has answered.
  Basis basis;
};

std::string quote(const Machine& machine, Location location) {
  const Sources& sources = machine.runtime.sources;
  if (location.hasText()) return shorten(sources.text(location), 80);
  return concat({baseName(sources[location.file].name()), ":", std::to_string(location.bareLine)});
}

// Lists the assumption, and gives the index of the choice that holds.
size_t choose(Machine& machine, Assumption assumption, size_t guess, std::string_view expected,
              Basis& basis) {
  Assumptions& assumptions = machine.runtime.assumptions;
  const std::vector<std::string>& choices = assumption.choices;
  if (const std::string* answer = assumptions.answer(assumption.id)) {
    guess = static_cast<size_t>(std::ranges::find(choices, *answer) - choices.begin());
    if (guess == choices.size()) {
      throw BadInput{Message("assume.bad-answer",
                             {{"id", assumption.id}, {"answer", *answer}, {"type", expected}}),
                     assumption.location};
    }
  }
  assumption.assumed = choices[guess];
  const Basis own = assumptions.add(std::move(assumption));
  basis = own ? machine.merge(own, basis) : own;
  return guess;
}

Decision decideCondition(Machine& machine, Frame& frame, const ir::Branch& branch, Value value) {
  Decision decision{value.isBoolean() ? value.truth() == branch.expected : branch.question.isLikely,
                    machine.plain(value.basis)};
  const auto sideOf = [&](bool first) { return first ? branch.first : branch.second; };
  const Label side = sideOf(decision.takesFirst);
  const Label other = sideOf(!decision.takesFirst);
  // Once a job has run, a program that simply ends has not given up.
  if (value.isBoolean() && machine.runtime.hasSubmittedJob &&
      outlookOf(machine, frame).returns[side])
    return decision;
  // A usage check: what it demands is required, and so is taken to be there.
  const bool isGuard =
      givesUp(machine, frame, side, other) && !givesUp(machine, frame, other, side);
  if (value.isBoolean() && !isGuard) return decision;

  decision.takesFirst = decision.takesFirst != isGuard;
  const Label loopEnd = outlookOf(machine, frame).loopEnd[frame.at];
  if (!value.isBoolean() && loopEnd != 0 && meetingPointOf(frame, side, other) > loopEnd &&
      outlookOf(machine, frame).returns[side] && outlookOf(machine, frame).returns[other] &&
      ++frame.visits[frame.at] > kRoundsBeforeLeaving) {
    decision.takesFirst = frame.visits[frame.at] % 2 == 1;
  }
  const Location location = frame.location();
  const MessageArgument text("condition", quote(machine, location));
  const Assumption assumption{.id = machine.runtime.placeId("branch", location),
                              .kind = AssumptionKind::Branch,
                              .message = !location.hasText()
                                             ? Message("assume.compiled-branch", {text})
                                         : value.isBoolean() ? Message("assume.guard", {text})
                                                             : Message("assume.branch", {text}),
                              .location = location,
                              .choices = {"true", "false"}};
  decision.takesFirst =
      choose(machine, assumption, decision.takesFirst ? 0 : 1, "boolean", decision.basis) == 0;
  return decision;
}

Decision decideRound(Machine& machine, Frame& frame, const ir::Branch& branch, Value value) {
  jvm::Runtime& runtime = machine.runtime;
  const Location location = frame.location();
  const Value rounds =
      runtime.assumeUnknown({runtime.placeId("loop", location), AssumptionKind::Branch,
                             Message("assume.loop"), location, "1"},
                            {.location = location, .type = machine.classes.classOf(Kind::Int)});
  const auto count =
      static_cast<size_t>(rounds.isUnknown() ? 1 : std::max<int64_t>(rounds.integer, 0));
  enforce(limits::kElements, count, location);
  const bool goesOn = frame.visits[frame.at]++ + branch.question.roundsBefore < count;
  if (!goesOn) frame.visits.erase(frame.at);
  return {goesOn,
          rounds.isUnknown() ? machine.merge(machine.plain(value.basis), rounds.basis) : Basis()};
}

bool isKey(const jvm::Heap& heap, Value key, Value selector) {
  if (selector.isObject() && key.isString()) return heap[selector.object()].label == heap.text(key);
  return jvm::isSameValue(heap, key, selector);
}

Label assumeArm(Machine& machine, Frame& frame, const ir::Switch& choice, Basis& basis) {
  if (choice.arms.empty()) return choice.otherwise;
  const Location location = frame.location();
  Assumption assumption{machine.runtime.placeId("branch", location), AssumptionKind::Branch,
                        Message("assume.switch", {{"selector", quote(machine, location)}}),
                        location};
  size_t guess = 0;
  for (const ir::Switch::Arm& arm : choice.arms) {
    if (arm.isDefault && !givesUp(machine, frame, arm.target, choice.arms[0].target))
      guess = assumption.choices.size();
    assumption.choices.emplace_back(arm.choice);
  }
  const std::string expected = join(assumption.choices, " | ");
  return choice.arms[choose(machine, std::move(assumption), guess, expected, basis)].target;
}

}  // namespace

Label takeBranch(Machine& machine, Frame& frame, const ir::Branch& branch) {
  using Asked = ir::Question::Kind;
  const Value value = frame[branch.condition];
  Decision decision{!value.isBoolean() || value.truth() == branch.expected,
                    machine.plain(value.basis)};
  if (value.isBoolean() && !value.basis) return decision.takesFirst ? branch.first : branch.second;

  ir::Register tested;
  if (branch.question.kind == Asked::Condition) {
    decision = decideCondition(machine, frame, branch, value);
  } else if (branch.question.kind == Asked::None) {
    tested = branch.condition.source;
  } else if (!value.isBoolean()) {
    decision = decideRound(machine, frame, branch, value);
  }
  const Label taken = decision.takesFirst ? branch.first : branch.second;
  skipSide(machine, frame, taken, decision.takesFirst ? branch.second : branch.first,
           decision.basis, tested);
  // On this side the register's value is certain. It is doubted again if the sides end up
  // differing.
  if (tested && value.isBoolean() && !frame.waiting.empty())
    frame.registers[tested.index].basis = {};
  return taken;
}

Label takeSwitch(Machine& machine, Frame& frame, const ir::Switch& choice) {
  const Value selector = frame[choice.selector];
  Basis basis = selector.basis;
  bool isOpen = selector.isUnknown() || (selector.isNull() && basis);
  std::optional<Label> taken;
  for (const ir::Switch::Arm& arm : choice.arms) {
    if (taken) break;
    machine.runtime.spend(arm.keys.size(), frame.location());
    for (const ir::Operand key : arm.keys) {
      basis = machine.merge(basis, frame[key].basis);
      isOpen |= frame[key].isUnknown();
      if (isKey(machine.heap, frame[key], selector)) taken = arm.target;
    }
  }
  basis = machine.plain(basis);
  if (isOpen) taken = assumeArm(machine, frame, choice, basis);
  if (!basis) return taken.value_or(choice.otherwise);

  std::set<Label> sides{choice.otherwise};
  for (const ir::Switch::Arm& arm : choice.arms) sides.insert(arm.target);
  for (const Label other : sides)
    skipSide(machine, frame, taken.value_or(choice.otherwise), other, basis);
  return taken.value_or(choice.otherwise);
}

}  // namespace joblens::exec
