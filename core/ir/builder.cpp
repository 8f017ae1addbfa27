#include "ir/builder.h"

#include <algorithm>

namespace joblens::ir {

Register Builder::temporary() {
  code_.registers = std::max(code_.registers, next_ + 1);
  return Register(next_++);
}

Operand Builder::constant(jvm::Constant value) {
  code_.constants.push_back(std::move(value));
  return {.constant = Id<ConstantTag>(code_.constants.size() - 1)};
}

std::optional<bool> Builder::truthOf(Operand operand) const {
  if (!operand.constant) return std::nullopt;
  const jvm::Constant& value = code_.constants[operand.constant.index];
  return value.kind == jvm::Kind::Boolean ? std::optional(value.integer != 0) : std::nullopt;
}

Operand Builder::compute(Operation operation, Location location) {
  return assign(temporary(), std::move(operation), location);
}

Operand Builder::assign(Register result, Operation operation, Location location) {
  if (!isReachable_) return {result};
  const Instruction& added =
      code_.instructions.emplace_back(Instruction{std::move(operation), result, location});
  isReachable_ = added.as<Jump>() == nullptr && added.as<Switch>() == nullptr &&
                 added.as<Return>() == nullptr && added.as<Throw>() == nullptr;
  return {result};
}

Target Builder::target() {
  places_.emplace_back();
  return Target(places_.size() - 1);
}

Label Builder::use(Target target) {
  places_[target.index].isUsed |= isReachable_;
  return target.index;
}

void Builder::place(Target target, bool isEntered) {
  places_[target.index].label = here();
  isReachable_ |= isEntered || places_[target.index].isUsed;
}

void Builder::jump(Target target) { perform(Jump{use(target)}, {}); }

void Builder::branch(Operand condition, bool expected, Target otherwise, Question question,
                     Location location) {
  if (const std::optional<bool> truth = truthOf(condition)) {
    if (*truth != expected) jump(otherwise);
    return;
  }
  const Target next = target();
  perform(Branch{condition, expected, use(next), use(otherwise), question}, location);
  place(next);
}

void Builder::choose(Switch choice, Location location) {
  use(Target(choice.otherwise));
  for (const Switch::Arm& arm : choice.arms) use(Target(arm.target));
  perform(std::move(choice), location);
}

void Builder::placeHandler(Label begin, Label end, std::span<const Type> types,
                           Register exception) {
  if (begin == end) return;
  code_.handlers.push_back({begin, end, here(), types, exception});
  isReachable_ = true;
}

Code Builder::finish() {
  code_.instructions.push_back({Return{}});
  const auto resolve = [&](Label& label) { label = places_[label].label; };
  for (Instruction& instruction : code_.instructions) {
    if (auto* jump = std::get_if<Jump>(&instruction.operation)) resolve(jump->target);
    if (auto* branch = std::get_if<Branch>(&instruction.operation)) {
      resolve(branch->first);
      resolve(branch->second);
    }
    if (auto* choice = std::get_if<Switch>(&instruction.operation)) {
      resolve(choice->otherwise);
      for (Switch::Arm& arm : choice->arms) resolve(arm.target);
    }
  }
  return std::move(code_);
}

}  // namespace joblens::ir
