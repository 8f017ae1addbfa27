// The paths through a method: blocks, branches, loops and handlers.

#include <algorithm>

#include "base/text.h"
#include "frontend/classfile/lifting/lifter.h"

namespace joblens::classfile {

Lifter::Lifter(ClassFileLoader& loader, const LoadedClass& owner, const jvm::Method& method,
               const Declaration& declaration)
    : loader_(loader),
      classes_(loader.classes),
      owner_(owner),
      file_(*owner.found->file),
      facts_(method),
      method_(decode(file_, declaration)),
      loops_(findLoops(method_)),
      code_(static_cast<uint32_t>(method.parameters.size()) + method_.locals),
      stack_(code_, method_.mostStack),
      points_(method_.instructions.size() + 1) {}

// The IR has one register for each parameter, so the JVM's locals come after those.
ir::Register Lifter::local(size_t slot) const {
  if (slot >= method_.locals) throw MalformedBytes{};
  return ir::Register(1 + facts_.parameters.size() + slot);
}

ir::Code Lifter::lift() {
  // A long method with a deep stack takes long to lift.
  loader_.runtime.spend(method_.instructions.size() * (1 + method_.mostStack / 8U), {});
  markTargets();
  if (facts_.name == jvm::kStaticInitializer) loader_.assignConstants(owner_, code_);
  takeParameters();
  for (; position_ < method_.instructions.size(); ++position_) {
    enter();
    if (code_.isReachable()) step();
    closeLoops();
  }
  points_.back().label = code_.here();
  ir::Code code = code_.finish();
  addHandlers(code);
  return code;
}

void Lifter::markTargets() {
  const auto mark = [&](uint32_t position) {
    if (!points_[position].target) points_[position].target = code_.target();
  };
  for (const Bytecode& instruction : method_.instructions)
    std::ranges::for_each(instruction.targets, mark);
  for (const CatchRange& range : method_.catches) {
    mark(range.target);
    // The stack holds the exception alone.
    points_[range.target].depth = 1;
  }
  for (const Loop& loop : loops_) {
    points_[loop.head].latch = code_.target();
    if (loop.test && points_[*loop.test].tested == nullptr) points_[*loop.test].tested = &loop;
    loopEnds_.emplace(loop.last, &loop);
  }
}

void Lifter::takeParameters() {
  size_t slot = 0;
  if (!facts_.isStatic) code_.assign(local(slot++), ir::Move{{ir::Register(0)}}, {});
  for (size_t i = 0; i < facts_.parameters.size(); ++i) {
    code_.assign(local(slot), ir::Move{{ir::Register(i + 1)}}, {});
    slot += wordsOf(facts_.parameters[i]);
  }
}

void Lifter::enter() {
  Point& point = points_[position_];
  if (point.target) {
    const bool isHandler = point.depth.has_value();
    stack_.settle();
    // A loop that is entered in its middle has the stack of the jump that goes there.
    if (code_.isReachable() || !point.depth) point.depth = stack_.depth();
    stack_.reset(*point.depth);
    code_.place(point.target, isHandler || point.latch);
  } else if (!compared_) {
    stack_.freeTemporaries();
  }
  if (point.target || stack_.depth() == 0) newArrays_.clear();
  point.label = code_.here();
}

void Lifter::closeLoops() {
  const auto [begin, end] = loopEnds_.equal_range(position_);
  if (begin == end) return;
  stack_.settle();
  const ir::Target after = code_.target();
  code_.jump(after);
  for (auto loop = begin; loop != end; ++loop) {
    const Point& head = points_[loop->second->head];
    code_.place(head.latch);
    code_.jump(head.target);
  }
  code_.place(after);
}

// The stack must be settled.
ir::Target Lifter::jumpTarget(uint32_t position) {
  Point& point = points_[position];
  if (position <= position_) return point.latch;
  point.depth = stack_.depth();
  return point.target;
}

// Even a library's question has a place of its own, so that it can be answered.
Location Lifter::questionPlace() {
  Location place = owner_.at(current().line);
  place.begin = place.end = questionsByLine_[current().line]++;
  return place;
}

// An unknown is more often present than null or empty.
bool Lifter::isLikelyToFallThrough(ir::BinaryOperator test) const {
  const bool jumpsIfZero = test == ir::BinaryOperator::Equal;
  if (current().action == Action::IfNull) return jumpsIfZero;
  if (current().action != Action::IfZero || position_ == 0) return true;
  const Bytecode& before = method_.instructions[position_ - 1];
  if (before.action != Action::InvokeVirtual && before.action != Action::InvokeStatic) return true;
  const Reference called = file_.reference(before.operand);
  return !called.descriptor.ends_with('Z') || ir::testsAbsence(called.name) != jumpsIfZero;
}

// The first side is the one that stays in a loop, and else the one that follows.
void Lifter::branch(ir::BinaryOperator test, Operand left, Operand right) {
  const Operand jumps = compute(ir::Binary{test, left, right});
  stack_.settle();
  const uint32_t destination = current().targets[0];
  const ir::Target target = jumpTarget(destination);
  const Loop* loop = points_[position_].tested;
  ir::Question question{
      loop != nullptr ? ir::Question::Kind::Rounds : ir::Question::Kind::Condition,
      isLikelyToFallThrough(test)};
  if (loop == nullptr || !loop->contains(destination))
    return code_.branch(jumps, false, target, question, questionPlace());
  const bool startsWithTest =
      loop->head > 0 && method_.instructions[loop->head - 1].action == Action::Goto;
  question.roundsBefore = startsWithTest ? 0 : 1;
  const ir::Target leave = code_.target();
  code_.branch(jumps, true, leave, question, questionPlace());
  code_.jump(target);
  code_.place(leave);
}

void Lifter::choose() {
  const Bytecode& written = current();
  ir::Switch choice{compute(ir::Move{stack_.pop()})};
  stack_.settle();
  choice.otherwise = jumpTarget(written.targets.back()).index;
  for (size_t i = 0; i < written.keys.size(); ++i) {
    if (written.targets[i] == written.targets.back()) continue;
    choice.arms.push_back({{code_.integer(written.keys[i])},
                           classes_.keep(std::to_string(written.keys[i])),
                           false,
                           jumpTarget(written.targets[i]).index});
  }
  choice.arms.push_back({{}, "default", true, choice.otherwise});
  code_.choose(std::move(choice), questionPlace());
}

void Lifter::addHandlers(ir::Code& code) const {
  for (const CatchRange& range : method_.catches) {
    // javac lets a finally block's handler cover its own first instruction, which cannot throw.
    const ir::Label target = points_[range.target].label;
    ir::Handler handler{points_[range.begin].label,
                        std::min(points_[range.end].label, target),
                        target,
                        {},
                        stack_.registerAt(0)};
    if (range.type != 0)
      handler.types =
          *classes_.keep({jvm::typeOf(classes_, classes_.require(file_.className(range.type)))});
    if (handler.begin < handler.end) code.handlers.push_back(handler);
  }
}

}  // namespace joblens::classfile
