// What each instruction computes.

#include "base/text.h"
#include "frontend/classfile/lifting/dynamic_calls.h"
#include "frontend/classfile/lifting/lifter.h"

namespace joblens::classfile {

void Lifter::step() {
  const Bytecode& next = current();
  const size_t words = next.words;
  const auto typeInPool = [&] { return jvm::typeNamed(classes_, file_.className(next.operand)); };
  switch (next.action) {
    case Action::Nothing:
      return;
    case Action::Push:
      return stack_.push(
          next.constant.kind == jvm::Kind::Null ? Operand() : code_.constant(next.constant), words);
    case Action::PushFromPool:
      return pushFromPool();
    case Action::Load:
      return stack_.push({local(next.operand)}, words);
    case Action::Store: {
      const Operand value = stack_.pop(words);
      stack_.detach(local(next.operand));
      code_.assign(local(next.operand), ir::Move{value}, here());
      return;
    }
    case Action::Increment: {
      const ir::Register counter = local(next.operand);
      stack_.detach(counter);
      code_.assign(counter,
                   ir::Binary{ir::BinaryOperator::Add, {counter}, code_.integer(next.extra)},
                   here());
      return;
    }
    case Action::LoadElement: {
      const Operand index = stack_.pop();
      return stack_.push(compute(ir::GetElement{stack_.pop(), index}), words);
    }
    case Action::StoreElement: {
      const Operand value = stack_.pop(words);
      const Operand index = stack_.pop();
      return code_.perform(ir::PutElement{stack_.pop(), index, value}, here());
    }
    case Action::Pop:
      stack_.pop(words);
      return;
    case Action::Duplicate:
      return stack_.duplicate(words, static_cast<size_t>(next.extra));
    case Action::Swap: {
      const Operand top = stack_.pop();
      const Operand below = stack_.pop();
      stack_.push(top);
      return stack_.push(below);
    }
    case Action::Arithmetic: {
      const Operand right = stack_.pop(static_cast<size_t>(next.extra));
      return stack_.push(compute(ir::Binary{next.operation, stack_.pop(words), right}), words);
    }
    case Action::Negate:
      return stack_.push(compute(ir::Unary{ir::UnaryOperator::Negate, stack_.pop(words)}), words);
    case Action::ConvertNumber:
      return stack_.push(compute(ir::Convert{stack_.pop(static_cast<size_t>(next.extra)),
                                             jvm::typeOf(classes_, next.constant.kind)}),
                         words);
    case Action::Compare:
      return compare();
    case Action::IfZero: {
      const auto [left, right] = compared_ ? *compared_ : std::pair(stack_.pop(), code_.integer(0));
      compared_.reset();
      return branch(next.operation, left, right);
    }
    case Action::IfNull:
      return branch(next.operation, stack_.pop(), {});
    case Action::IfBoth: {
      const Operand right = stack_.pop();
      return branch(next.operation, stack_.pop(), right);
    }
    case Action::Goto:
      stack_.settle();
      return code_.jump(jumpTarget(next.targets[0]));
    case Action::Switch:
      return choose();
    case Action::Return:
      return code_.perform(ir::Return{stack_.pop(words)}, here());
    case Action::Throw:
      return code_.perform(ir::Throw{stack_.pop()}, here());
    case Action::GetStatic:
    case Action::PutStatic:
    case Action::GetField:
    case Action::PutField:
      return accessField();
    case Action::InvokeVirtual:
    case Action::InvokeSpecial:
    case Action::InvokeStatic:
      return invoke();
    case Action::InvokeDynamic:
      return invokeDynamic();
    case Action::New: {
      const jvm::ClassId type = loader_.require(file_.className(next.operand), here());
      // Strings and boxes are values, which their constructors give.
      return stack_.push(classes_[type].valueKind == jvm::Kind::Object ? compute(ir::Allocate{type})
                                                                       : Operand());
    }
    case Action::CheckCast: {
      const std::vector<jvm::Type>& types = *classes_.keep({typeInPool()});
      return stack_.push(compute(ir::Convert{stack_.pop(), types[0], types}));
    }
    case Action::InstanceOf:
      return stack_.push(compute(ir::InstanceOf{stack_.pop(), typeInPool()}));
    case Action::NewPrimitiveArray:
      return newArray(concat({jvm::findPrimitive(next.constant.kind)->name, "[]"}), 1);
    case Action::NewObjectArray:
      return newArray(file_.className(next.operand) + "[]", 1);
    case Action::NewMultiArray:
      return newArray(file_.className(next.operand), static_cast<size_t>(next.extra));
    case Action::ArrayLength:
      return stack_.push(compute(ir::GetField{
          stack_.pop(), {.name = "length", .type = jvm::typeOf(classes_, jvm::Kind::Int)}}));
    case Action::Subroutine:
      code_.perform(ir::LeftOut{.isCode = true}, questionPlace());
      return code_.perform(ir::Return{compute(ir::LeftOut{.label = facts_.name})}, here());
  }
}

void Lifter::pushFromPool() {
  const uint16_t index = current().operand;
  if (const std::optional<jvm::Constant> constant = file_.constant(index))
    return stack_.push(code_.constant(*constant), current().words);
  if (file_.entry(index).tag == PoolTag::Class)
    return stack_.push(compute(ir::ClassLiteral{loader_.require(file_.className(index), here())}));
  // A method handle or type, or a constant that is computed on first use.
  stack_.push(compute(ir::LeftOut{.label = "constant"}), current().words);
}

void Lifter::compare() {
  const Operand right = stack_.pop(current().words);
  const Operand left = stack_.pop(current().words);
  const uint32_t after = position_ + 1;
  if (after < method_.instructions.size() && method_.instructions[after].action == Action::IfZero &&
      !points_[after].target) {
    compared_ = {left, right};
    return;
  }
  const auto test = [&](ir::BinaryOperator operation) {
    const Operand holds = compute(ir::Binary{operation, left, right});
    return compute(ir::Binary{ir::BinaryOperator::Add, holds, code_.integer(0)});
  };
  const Operand isGreater = test(ir::BinaryOperator::Greater);
  stack_.push(
      compute(ir::Binary{ir::BinaryOperator::Subtract, isGreater, test(ir::BinaryOperator::Less)}));
}

void Lifter::newArray(const std::string& type, size_t sizes) {
  ir::NewArray array{jvm::typeNamed(classes_, type), std::vector<Operand>(sizes)};
  if (sizes == 0 || sizes > array.type.dimensions) throw MalformedBytes{};
  for (size_t i = sizes; i-- > 0;) array.sizes[i] = stack_.pop();
  const Operand made = compute(std::move(array));
  newArrays_.insert(made.source);
  stack_.push(made);
}

void Lifter::accessField() {
  const Reference reference = file_.reference(current().operand);
  const std::string type = erasedTypeOf(reference.descriptor);
  ir::Member member{.owner = loader_.require(reference.owner, here()), .name = reference.name};
  member.field = classes_.findField(member.owner, reference.name);
  if (member.field) member.owner = classes_[member.field].owner;
  // Only a field that the input does not show needs a type, for its unknown value.
  if (classes_[member.owner].loader == nullptr) member.type = jvm::typeNamed(classes_, type);
  const Action action = current().action;
  if (action == Action::GetStatic && isModelledScalaObject(classes_[member.owner]))
    return stack_.push({});
  if (action == Action::GetStatic)
    return stack_.push(compute(ir::GetStatic{member}), wordsOf(type));
  if (action == Action::GetField)
    return stack_.push(compute(ir::GetField{stack_.pop(), member}), wordsOf(type));
  const Operand value = narrow(classes_, code_, stack_.pop(wordsOf(type)), type);
  if (action == Action::PutStatic) return code_.perform(ir::PutStatic{member, value}, here());
  code_.perform(ir::PutField{stack_.pop(), member, value}, here());
}

std::vector<ir::Operand> Lifter::popArguments(const MethodShape& shape) {
  std::vector<Operand> arguments(shape.parameters.size());
  for (size_t i = arguments.size(); i-- > 0;)
    arguments[i] = stack_.pop(wordsOf(shape.parameters[i]));
  return arguments;
}

void Lifter::invoke() {
  const Reference reference = file_.reference(current().operand);
  const MethodShape shape(reference.descriptor);
  const Action action = current().action;
  const bool isConstructor = reference.name == jvm::kConstructor;
  const ir::Dispatch dispatch = action == Action::InvokeStatic    ? ir::Dispatch::Static
                                : action == Action::InvokeVirtual ? ir::Dispatch::Virtual
                                : isConstructor                   ? ir::Dispatch::Constructor
                                                                  : ir::Dispatch::Super;
  std::vector<Operand> arguments = popArguments(shape);
  const Operand receiver = action == Action::InvokeStatic ? Operand() : stack_.pop();
  const bool endsInNewArray = !arguments.empty() && newArrays_.contains(arguments.back().source);
  const Operand result =
      writeCall(loader_, code_,
                {reference, dispatch, receiver, std::move(arguments), here(), endsInNewArray});
  if (!isConstructor) return stack_.push(result, wordsOf(shape.returns));
  if (!result.source && !result.constant) return;
  // The value takes the place of the copy that `new` left.
  stack_.pop();
  stack_.push(result);
}

void Lifter::invokeDynamic() {
  const uint16_t index = current().operand;
  const Reference site = file_.reference(index);
  const MethodShape shape(site.descriptor);
  const DynamicCall call{owner_, site, file_.bootstrap(index), popArguments(shape), here()};
  stack_.push(writeDynamicCall(loader_, code_, call), wordsOf(shape.returns));
}

}  // namespace joblens::classfile
