#pragma once

// Turns the bound syntax of one method, initialiser or lambda into IR. A local lives in the
// register of its slot, and the temporaries of a statement are free again after it.

#include "frontend/java/lowering/exits.h"
#include "frontend/java/lowering/object_code.h"

namespace joblens::java {

class Lowerer {
 public:
  static ir::Code lowerMethod(Declarations& declarations, const MethodInfo& info);
  static ir::Code lowerInitializers(Declarations& declarations, const ClassInfo& owner,
                                    bool isStatic);
  static ir::Code lowerFieldValue(Declarations& declarations, const MethodInfo& info);
  static ir::Code lowerClosure(Declarations& declarations, const Closure& closure);

 private:
  using Operand = ir::Operand;
  // What can be read, and mostly assigned.
  struct Place {
    enum class Kind : uint8_t { Value, Local, Field, Static, Element } kind = Kind::Value;
    // The value, the local, the object or the array.
    Operand holder;
    Operand index;
    ir::Member member;
    Location location;
  };

  Lowerer(Declarations& declarations, const ClassInfo& owner, uint32_t slots, bool isConstructor);

  const Binding& bindingOf(const Node& node) { return declarations_.bindingOf(unit_, node); }
  Location at(const Node& node) const { return unit_.location(node); }

  // Bodies.
  void constructorBody(const MethodInfo& info);
  void delegate(const DelegateSyntax& call);
  void initializer(const Node& member, int64_t ordinal);
  void enumConstant(const EnumConstantSyntax& constant, int64_t ordinal);
  Operand referredCall(const Closure& closure, Operand receiver);

  // Statements.
  void statement(const Node& node);
  void statements(NodeSpan list);
  void declare(const Node& variable);
  void bindVariable(const Node& variable, Operand value);
  // Goes on where the condition holds.
  void require(const Node& condition, ir::Target otherwise);
  void ifStatement(const IfSyntax& ladder);
  void conditionLoop(const Node& node, const Node& condition, const Node& body, NodeSpan updates);
  void forEach(const ForEachSyntax& loop);
  Location headerOf(const Node& loop) const;
  void tryStatement(const TrySyntax& attempt);
  void tryAndCatch(const TrySyntax& attempt);
  void withResources(NodeSpan resources, const Node& body);
  void assertion(const Node& node);

  // Switches and patterns.
  Operand switchOf(const SwitchSyntax& choice);
  ir::Switch::Arm armFor(const CaseSyntax& written, Operand selector, const Type& type);
  void testPatterns(const CaseSyntax& written, Operand selector, ir::Target arm);
  Operand match(const Node& test, Operand value, Location location);
  void matchComponents(const PatternSyntax& pattern, Operand record, ir::Register matches);

  // Expressions. `fullValue` is for one that is part of no other.
  Operand fullValue(const Node& node, const Type& type = {});
  Operand value(const Node& node);
  Operand valueAs(const Node& node, const Type& type);
  Operand convert(Operand operand, const Type& type, Location location);
  Operand constant(Value known);
  std::vector<Operand> values(NodeSpan list);
  Operand unary(const Node& node);
  Operand binary(const BinarySyntax& chain);
  Operand logical(ir::Register result, Operand left, const Node& operand);
  Operand joinText(ir::Register result, Operand left, NodeSpan operands);
  Operand conditional(const ConditionalSyntax& choice);

  // Places. `left` is what a Member or an Index selects from.
  Place placeOf(const Node& node, Operand left);
  Place targetOf(const Node& written);
  Operand load(const Place& place);
  void store(const Place& place, Operand value, Location location);
  Operand increment(const Node& node);
  Operand assignment(const AssignSyntax& assign);

  // Calls.
  Operand links(const Node& chain, size_t count);
  ir::MethodCall invocation(const Node& node, NodeSpan arguments);
  Operand call(const Node& node, ir::MethodCall invoked, ir::Register result);
  Operand creation(const Node& node, Operand explicitOuter);
  void giveTypeArguments(Operand container, const Node& node);
  Operand closure(const Node& node);

  Declarations& declarations_;
  jvm::Classes& classes_;
  const ClassInfo& owner_;
  const Unit& unit_;
  ir::Builder code_;
  Exits exits_;
  ObjectCode objects_;
  // The expression assigns a local on its way, so an earlier read of one must be a copy.
  bool copiesLocals_ = false;
  size_t resourceDepth_ = 0;
};

// The node inside any parentheses.
inline const Node& unwrap(const Node& node) {
  return node.is(Syntax::Parentheses) ? unwrap(operandOf(node)) : node;
}

}  // namespace joblens::java
