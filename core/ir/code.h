#pragma once

// A method's body, as every front end gives it: instructions over registers. A block is a run of
// instructions that starts at a label and ends in a jump, a branch, a return or a throw.
//
// Blocks stand in the order of the source, so only a loop jumps backwards, and it does so from one
// place, its end. The interpreter counts on that to tell where two sides of a branch meet again.

#include <memory>
#include <variant>
#include <vector>

#include "classes/classes.h"
#include "ir/call_site.h"
#include "ir/operators.h"

namespace joblens::ir {

using jvm::ClassId;
using jvm::FieldId;
using jvm::Type;

// The receiver of an instance method is in the first one, and the parameters follow.
using Register = Id<struct RegisterTag>;
// The position of an instruction.
using Label = uint32_t;

// A register, or one of the code's constants. The default is null.
struct Operand {
  Register source;
  Id<struct ConstantTag> constant;
};

struct Move {
  Operand value;
};
struct Unary {
  UnaryOperator operation;
  Operand value;
};
struct Binary {
  BinaryOperator operation;
  Operand left;
  Operand right;
};
// Joins the texts of any values.
struct Concat {
  std::vector<Operand> parts;
};
// Gives a value the type of the variable or cast that receives it.
struct Convert {
  Operand value;
  Type type;
  // For a cast: all its types. It may fail.
  std::span<const Type> castTo;
};
struct InstanceOf {
  Operand value;
  Type type;
};
struct ClassLiteral {
  ClassId type;
};

// A field. It has no ID where only the object's class can tell, as for a snippet's variable.
struct Member {
  FieldId field;
  ClassId owner;
  std::string_view name;
  Type type;
};
struct GetField {
  Operand object;
  Member member;
  // A constructor has this hidden field's value as a parameter, so the JVM would not load it.
  bool isParameter = false;
};
struct PutField {
  Operand object;
  Member member;
  Operand value;
};
struct GetStatic {
  Member member;
};
struct PutStatic {
  Member member;
  Operand value;
};
struct GetElement {
  Operand array;
  Operand index;
  Type type;
};
struct PutElement {
  Operand array;
  Operand index;
  Operand value;
};

// A new object or lambda with its hidden fields set. A constructor is called on it next.
struct Allocate {
  struct Hidden {
    FieldId field;
    Operand value;
    Location location;
  };

  ClassId type;
  std::vector<Hidden> hidden;
  // An enum constant's name.
  std::string_view label;
};
// With the sizes of its dimensions, or where there are none, with its elements.
struct NewArray {
  Type type;
  std::vector<Operand> sizes;
  std::vector<Operand> elements;
};

enum class Dispatch : uint8_t {
  Static,
  Virtual,
  // The method that `owner` has, whatever the receiver's class is.
  Super,
  Constructor,
  // `Type::name`: a static method, or one of the first argument.
  StaticOrUnbound,
};

struct MethodCall {
  Dispatch dispatch = Dispatch::Virtual;
  // The static type of the receiver, if it is known.
  ClassId owner;
  std::string_view name;
  // Null where only the arguments' values can choose.
  const jvm::Method* method = nullptr;
  Operand receiver;
  std::vector<Operand> arguments;
  // Static types. Where they are missing or vague, the values' classes stand in.
  std::span<const Type> argumentTypes;
  std::vector<Location> argumentLocations;
  // Nowhere in code that has no source, whose calls count as made by its caller.
  CallSite site;
  // What the receiver holds, for a lambda that is put into a collection.
  ClassId held;
  // It passes on the arguments of the method that it is in, as a method reference does.
  bool forwards = false;
  // Variable arguments are in an array already, as in bytecode.
  bool isPacked = false;
};
struct Invoke {
  // Apart, since it is several times as large as any other instruction.
  std::unique_ptr<const MethodCall> call;
};

// The steps of a for-each loop. Start gives a cursor for an array or an Iterable, which the others
// take, with the number of the round.
struct Iterate {
  enum class Step : uint8_t { Start, HasNext, Next } step;
  Operand source;
  Operand round;
  Type element;
};

// What the text does not show: a value or statements behind `...`, or code that does not parse.
struct LeftOut {
  bool isCode = false;
  std::string_view label;
};

struct Jump {
  Label target = 0;
};

// What the user is asked where a branch's condition is not known.
struct Question {
  enum class Kind : uint8_t {
    // Nothing. The first side is taken, as for the second operand of `&&`.
    None,
    Condition,
    // The number of rounds. The first side is the loop's body.
    Rounds,
  };

  Kind kind = Kind::None;
  // The better guess for a condition.
  bool isLikely = true;
  // The rounds that are over when the condition is first tested.
  uint8_t roundsBefore = 0;
};
struct Branch {
  Operand condition;
  // It takes the first side where the condition has this value.
  bool expected = true;
  Label first = 0;
  Label second = 0;
  Question question;
};
struct Switch {
  struct Arm {
    // An enum constant is given by its name. A pattern has no key, and is tested at `otherwise`.
    std::vector<Operand> keys;
    // What the user calls it in an answer.
    std::string_view choice;
    bool isDefault = false;
    Label target = 0;
  };

  Operand selector;
  std::vector<Arm> arms;
  Label otherwise = 0;
};
struct Return {
  Operand value;
};
struct Throw {
  Operand exception;
};

using Operation =
    std::variant<Move, Unary, Binary, Concat, Convert, InstanceOf, ClassLiteral, GetField, PutField,
                 GetStatic, PutStatic, GetElement, PutElement, Allocate, NewArray, Invoke, Iterate,
                 LeftOut, Jump, Branch, Switch, Return, Throw>;

struct Instruction {
  Operation operation;
  // No ID where there is no result.
  Register result;
  // For a branch, its condition. Nowhere in code that has no source.
  Location location;

  template <typename T>
  const T* as() const {
    return std::get_if<T>(&operation);
  }
};

// Catches what the instructions from `begin` up to `end` throw.
struct Handler {
  Label begin = 0;
  Label end = 0;
  Label target = 0;
  // Empty for a finally block, which takes every exception and throws it again.
  std::span<const Type> types;
  Register exception;
};

struct Code {
  std::vector<Instruction> instructions;
  std::vector<jvm::Constant> constants;
  // Inner ones first.
  std::vector<Handler> handlers;
  uint32_t registers = 0;

  // Where a path is once it has left the method.
  Label end() const { return static_cast<Label>(instructions.size()); }
};

// A class loader whose classes have code.
class FrontEnd : public jvm::ClassLoader {
 public:
  // For a method of one of its classes that is not abstract.
  virtual Code lower(const jvm::Method& method) = 0;
};

}  // namespace joblens::ir
