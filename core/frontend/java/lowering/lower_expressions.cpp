#include <algorithm>
#include <utility>

#include "frontend/java/lowering/lowerer.h"

namespace joblens::java {
namespace {

bool isIncrement(const Node& node) {
  return node.is(Syntax::Unary) && !ir::findUnaryOperator(node.text);
}

bool assignsInside(const Node& node) {
  if (node.is(Syntax::Lambda) || node.is(Syntax::Class)) return false;
  return std::ranges::any_of(node.children, [](const Node& child) {
    return child.is(Syntax::Assign) || isIncrement(child) || assignsInside(child);
  });
}

}  // namespace

ir::Operand Lowerer::fullValue(const Node& node, const Type& type) {
  const bool outer = std::exchange(copiesLocals_, assignsInside(node));
  const Operand result = valueAs(node, type);
  copiesLocals_ = outer;
  return result;
}

ir::Operand Lowerer::value(const Node& node) {
  if (!node || node.is(Syntax::Null)) return {};
  const Binding& binding = bindingOf(node);
  if (binding.is(Binding::Meaning::Constant)) return constant(binding.constant);
  const Location location = at(node);
  switch (node.kind) {
    case Syntax::Name:
      return load(placeOf(node, {}));
    case Syntax::This:
    case Syntax::Super:
      return objects_.selfAt(binding.access.hops, location);
    case Syntax::Chain:
      return links(node, node.size());
    case Syntax::Call:
      return call(node, invocation(node, node.children), code_.temporary());
    case Syntax::New:
      return creation(node, {});
    case Syntax::ClassLiteral: {
      const ClassId type = classes_.require(jvm::erasedName(classes_, binding.argumentTypes[0]));
      return code_.compute(ir::ClassLiteral{type}, location);
    }
    case Syntax::NewArray: {
      const NewArraySyntax array(node);
      if (array.literal) return valueAs(array.literal, binding.type);
      return code_.compute(ir::NewArray{binding.type, values(array.sizes)}, location);
    }
    case Syntax::ArrayLiteral:
      return valueAs(node, {});
    case Syntax::Lambda:
    case Syntax::MethodRef:
      return closure(node);
    case Syntax::Unary:
      return isIncrement(node) ? increment(node) : unary(node);
    case Syntax::Binary:
      return binary(BinarySyntax(node));
    case Syntax::Assign:
      return assignment(AssignSyntax(node));
    case Syntax::Conditional:
      return conditional(ConditionalSyntax(node));
    case Syntax::Cast:
      return code_.compute(
          ir::Convert{value(CastSyntax(node).value), binding.type, binding.argumentTypes},
          location);
    case Syntax::InstanceOf:
      return match(InstanceOfSyntax(node).test, value(InstanceOfSyntax(node).value), location);
    case Syntax::Parentheses:
      return value(operandOf(node));
    case Syntax::Switch:
      return switchOf(SwitchSyntax(node));
    default:
      return code_.compute(ir::LeftOut{.label = "..."}, location);
  }
}

ir::Operand Lowerer::valueAs(const Node& node, const Type& type) {
  if (!node.is(Syntax::ArrayLiteral)) {
    const Binding& binding = bindingOf(node);
    const bool fitsAsItIs =
        !node || node.is(Syntax::Null) ||
        (binding.is(Binding::Meaning::Constant) && binding.type.kind == type.kind);
    return fitsAsItIs ? value(node) : convert(value(node), type, at(node));
  }
  ir::NewArray array{type};
  for (const Node& item : node.children) array.elements.push_back(valueAs(item, type.element()));
  return code_.compute(std::move(array), at(node));
}

ir::Operand Lowerer::convert(Operand operand, const Type& type, Location location) {
  if (!type.base || type.is(Type::Form::Vague)) return operand;
  return code_.compute(ir::Convert{operand, type}, location);
}

ir::Operand Lowerer::constant(Value known) {
  if (known.isString()) return code_.text(declarations_.runtime.heap.text(known));
  if (known.isReal()) return code_.constant({.kind = known.kind, .real = known.real});
  return code_.constant({known.kind, known.integer});
}

std::vector<ir::Operand> Lowerer::values(NodeSpan list) {
  std::vector<Operand> operands;
  operands.reserve(list.size());
  for (const Node& node : list) operands.push_back(value(node));
  return operands;
}

ir::Operand Lowerer::unary(const Node& node) {
  const Operand operand = value(operandOf(node));
  if (const std::optional<bool> truth = code_.truthOf(operand)) return code_.constant(!*truth);
  const auto operation = ir::findUnaryOperator(node.text).value_or(ir::UnaryOperator::Plus);
  return code_.compute(ir::Unary{operation, operand}, at(node));
}

ir::Operand Lowerer::binary(const BinarySyntax& chain) {
  const ir::Register result = code_.temporary();
  const auto isText = [&](const Node& node) { return bindingOf(node).type.holds(Kind::String); };
  const auto isAddition = [](const Node& operand) { return operand.text == "+"; };
  Operand left = value(chain.first);
  for (NodeSpan rest = chain.operands; !rest.empty();) {
    const ir::Builder::Scope scope(code_);
    const Node& operand = rest.front();
    const bool startsText =
        isText(operandOf(operand)) || (rest.size() == chain.operands.size() && isText(chain.first));
    size_t count = 1;
    if (isLogical(operand)) {
      left = logical(result, left, operand);
    } else if (isAddition(operand) && startsText) {
      count = static_cast<size_t>(std::ranges::find_if_not(rest, isAddition) - rest.begin());
      left = joinText(result, left, rest.first(count));
    } else {
      const Operand right = value(operandOf(operand));
      left = code_.assign(result, ir::Binary{operatorOf(operand), left, right}, at(operand));
    }
    rest = rest.subspan(count);
  }
  return left;
}

// A constant that settles the result gives a constant, so that javac's dead code is dead here too.
ir::Operand Lowerer::logical(ir::Register result, Operand left, const Node& operand) {
  const bool decisive = operand.text == "||";
  const std::optional<bool> known = code_.truthOf(left);
  if (known == decisive) return left;
  const Location location = at(operand);
  const ir::Target done = code_.target();
  if (left.source != result) code_.assign(result, ir::Move{left}, location);
  if (!known) code_.branch({result}, !decisive, done, {}, location);
  const Operand right = value(operandOf(operand));
  code_.assign(result, ir::Binary{operatorOf(operand), {result}, right}, location);
  code_.place(done);
  const std::optional<bool> settled = code_.truthOf(right);
  return settled == decisive || (known && settled) ? right : Operand{result};
}

ir::Operand Lowerer::joinText(ir::Register result, Operand left, NodeSpan operands) {
  ir::Concat joined{{left}};
  for (const Node& operand : operands) {
    const Operand part = value(operandOf(operand));
    const Type& type = bindingOf(operandOf(operand)).type;
    // An object's text is taken before the next operand is evaluated.
    const bool isObject = type.kind == Kind::Object || type.dimensions > 0;
    joined.parts.push_back(isObject ? code_.compute(ir::Concat{{part}}, at(operand)) : part);
  }
  return code_.assign(result, std::move(joined), at(operands.front()));
}

ir::Operand Lowerer::conditional(const ConditionalSyntax& choice) {
  const ir::Register result = code_.temporary();
  const auto side = [&](const Node& node) {
    const ir::Builder::Scope scope(code_);
    code_.assign(result, ir::Move{valueAs(node, bindingOf(choice.node).type)}, at(node));
  };
  const ir::Target otherwise = code_.target();
  const ir::Target done = code_.target();
  require(choice.condition, otherwise);
  side(choice.whenTrue);
  code_.jump(done);
  code_.place(otherwise);
  side(choice.whenFalse);
  code_.place(done);
  return {result};
}

}  // namespace joblens::java
