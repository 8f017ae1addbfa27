#pragma once

// The JVM's operand stack while a method is lifted. It holds operands, not values, so loading a
// local or a constant writes no instruction. Where paths meet, each word has a register of its own.
// A long or a double is two words, of which the first holds it. Throws MalformedBytes.

#include <vector>

#include "ir/builder.h"

namespace joblens::classfile {

class OperandStack {
 public:
  // Takes its registers from `code`. Temporaries that are taken later last until the stack is
  // empty.
  OperandStack(ir::Builder& code, size_t mostWords);

  size_t depth() const { return words_.size(); }
  ir::Register registerAt(size_t depth) const;

  void push(ir::Operand operand, size_t words = 1);
  ir::Operand pop(size_t words = 1);
  // Puts a copy of the top `words` below `further` more words.
  void duplicate(size_t words, size_t further);

  // The register is about to be assigned, so the stack takes a copy of what it holds.
  void detach(ir::Register changed);
  // Moves each word to its own register, as a jump needs.
  void settle();
  // The stack as a jump has left it.
  void reset(size_t depth);
  // Call it between instructions.
  void freeTemporaries();

 private:
  ir::Builder& code_;
  std::vector<ir::Register> registers_;
  std::vector<ir::Operand> words_;
  std::optional<ir::Builder::Scope> temporaries_;
};

}  // namespace joblens::classfile
