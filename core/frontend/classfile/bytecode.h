#pragma once

// A method's Code attribute, decoded. Opcodes that differ only in a type or in the width of an
// operand become one Action, since the IR's values carry their types. Throws MalformedBytes.

#include <vector>

#include "frontend/classfile/class_file.h"
#include "ir/operators.h"

namespace joblens::classfile {

enum class Action : uint8_t {
  Nothing,
  // `constant`, and the pool's entry `operand`.
  Push,
  PushFromPool,
  // The local `operand`. Increment adds `extra`.
  Load,
  Store,
  Increment,
  LoadElement,
  StoreElement,
  // Duplicate puts a copy of the top `words` below `extra` further words.
  Pop,
  Duplicate,
  Swap,
  // `extra` is the size of the right operand.
  Arithmetic,
  Negate,
  // To `constant.kind`, from a value of `extra` words.
  ConvertNumber,
  // Gives -1, 0 or 1.
  Compare,
  // Each jumps if `operation` holds: against zero or null, or between two values.
  IfZero,
  IfNull,
  IfBoth,
  Goto,
  Switch,
  Return,
  Throw,
  // `operand` is in the pool.
  GetStatic,
  PutStatic,
  GetField,
  PutField,
  InvokeVirtual,
  InvokeSpecial,
  InvokeStatic,
  InvokeDynamic,
  New,
  CheckCast,
  InstanceOf,
  // Of `constant.kind`, of the class `operand`, and of that array class with `extra` sizes.
  NewPrimitiveArray,
  NewObjectArray,
  NewMultiArray,
  ArrayLength,
  // jsr and ret, which no compiler has written since Java 5.
  Subroutine,
};

struct Bytecode {
  Action action = Action::Nothing;
  // The size of its value on the stack.
  uint8_t words = 1;
  ir::BinaryOperator operation = ir::BinaryOperator::Add;
  uint16_t operand = 0;
  int32_t extra = 0;
  jvm::Constant constant;
  // Positions of instructions. A switch has one for each key, and then its default.
  std::vector<uint32_t> targets;
  std::vector<int32_t> keys;
  // 0 where the class was compiled without line numbers.
  uint32_t line = 0;

  bool isConditional() const { return action >= Action::IfZero && action <= Action::IfBoth; }
};

// By the positions of instructions.
struct CatchRange {
  uint32_t begin = 0;
  uint32_t end = 0;
  uint32_t target = 0;
  // In the pool. 0 for a finally block.
  uint16_t type = 0;
};

struct MethodCode {
  uint16_t mostStack = 0;
  uint16_t locals = 0;
  std::vector<Bytecode> instructions;
  std::vector<CatchRange> catches;
};

MethodCode decode(const ClassFile& file, const Declaration& method);
// The first line of its code, or 0.
uint32_t firstLineOf(const ClassFile& file, const Declaration& method);
// The name of the local that is in a slot when the method starts, or nothing.
std::string_view parameterName(const ClassFile& file, const Declaration& method, size_t slot);

}  // namespace joblens::classfile
