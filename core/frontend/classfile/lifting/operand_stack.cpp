#include "frontend/classfile/lifting/operand_stack.h"

#include <algorithm>

#include "base/bytes.h"

namespace joblens::classfile {

OperandStack::OperandStack(ir::Builder& code, size_t mostWords) : code_(code) {
  while (registers_.size() < mostWords) registers_.push_back(code.temporary());
  temporaries_.emplace(code);
}

ir::Register OperandStack::registerAt(size_t depth) const {
  if (depth >= registers_.size()) throw MalformedBytes{};
  return registers_[depth];
}

void OperandStack::push(ir::Operand operand, size_t words) {
  if (words_.size() + words > registers_.size()) throw MalformedBytes{};
  if (words > 0) words_.push_back(operand);
  if (words > 1) words_.emplace_back();
}

ir::Operand OperandStack::pop(size_t words) {
  if (words > words_.size()) throw MalformedBytes{};
  const ir::Operand top = words > 0 ? words_[words_.size() - words] : ir::Operand();
  words_.resize(words_.size() - words);
  return top;
}

void OperandStack::duplicate(size_t words, size_t further) {
  if (words + further > words_.size() || words_.size() + words > registers_.size())
    throw MalformedBytes{};
  const std::vector top(words_.end() - static_cast<ptrdiff_t>(words), words_.end());
  words_.insert(words_.end() - static_cast<ptrdiff_t>(words + further), top.begin(), top.end());
}

void OperandStack::detach(ir::Register changed) {
  ir::Operand copy;
  for (ir::Operand& word : words_) {
    if (word.source != changed) continue;
    if (!copy.source) copy = code_.compute(ir::Move{word}, {});
    word = copy;
  }
}

void OperandStack::settle() {
  for (size_t depth = 0; depth < words_.size(); ++depth) {
    if (words_[depth].source == registers_[depth]) continue;
    detach(registers_[depth]);
    words_[depth] = code_.assign(registers_[depth], ir::Move{words_[depth]}, {});
  }
}

void OperandStack::reset(size_t depth) {
  words_.clear();
  while (words_.size() < depth) words_.push_back({registerAt(words_.size())});
  temporaries_.emplace(code_);
}

void OperandStack::freeTemporaries() {
  if (words_.empty()) temporaries_.emplace(code_);
}

}  // namespace joblens::classfile
