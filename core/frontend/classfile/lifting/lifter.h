#pragma once

// Turns one method's bytecode into IR, in a single pass. Throws MalformedBytes.

#include <optional>

#include "frontend/classfile/class_file_loader.h"
#include "frontend/classfile/lifting/loops.h"
#include "frontend/classfile/lifting/operand_stack.h"

namespace joblens::classfile {

class Lifter {
 public:
  Lifter(ClassFileLoader& loader, const LoadedClass& owner, const jvm::Method& method,
         const Declaration& declaration);

  ir::Code lift();

 private:
  using Operand = ir::Operand;
  // What is known about the place before an instruction.
  struct Point {
    ir::Target target;
    // Where backward jumps to it go: the end of its loop.
    ir::Target latch;
    // Of the stack, once a jump has shown it.
    std::optional<size_t> depth;
    ir::Label label = 0;
    // The loop whose rounds the instruction decides.
    const Loop* tested = nullptr;
  };

  const Bytecode& current() const { return method_.instructions[position_]; }
  // Nowhere in a library, whose code counts as standing where it is called.
  Location here() const { return owner_.hidesPlaces ? Location() : owner_.at(current().line); }
  ir::Register local(size_t slot) const;
  Operand compute(ir::Operation operation) { return code_.compute(std::move(operation), here()); }

  // Control.
  void markTargets();
  void takeParameters();
  void enter();
  void closeLoops();
  ir::Target jumpTarget(uint32_t position);
  Location questionPlace();
  void branch(ir::BinaryOperator test, Operand left, Operand right);
  bool isLikelyToFallThrough(ir::BinaryOperator test) const;
  void choose();
  void addHandlers(ir::Code& code) const;

  // Values.
  void step();
  void pushFromPool();
  void compare();
  void newArray(const std::string& type, size_t sizes);
  void accessField();
  void invoke();
  void invokeDynamic();
  std::vector<Operand> popArguments(const MethodShape& shape);

  ClassFileLoader& loader_;
  jvm::Classes& classes_;
  const LoadedClass& owner_;
  const ClassFile& file_;
  const jvm::Method& facts_;
  MethodCode method_;
  std::vector<Loop> loops_;
  ir::Builder code_;
  OperandStack stack_;
  std::vector<Point> points_;
  uint32_t position_ = 0;
  // Inner ones first, by their last instruction.
  std::multimap<uint32_t, const Loop*> loopEnds_;
  // The operands of a comparison that the next instruction branches on.
  std::optional<std::pair<Operand, Operand>> compared_;
  // The temporaries that hold an array which no other code has seen.
  std::set<ir::Register> newArrays_;
  std::map<uint32_t, uint32_t> questionsByLine_;
};

}  // namespace joblens::classfile
