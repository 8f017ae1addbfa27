// Names for the children of syntax nodes, so that no reader counts positions:
// `ForSyntax(node).condition`. A view only refers into the tree, and must be made from a node of
// its kind. An optional child is an Absent node, which is false. A node whose children are all
// alike, such as a Block or a Call, needs no view.
#pragma once

#include <span>

#include "frontend/java/syntax/tree.h"

namespace joblens::java {

using NodeSpan = std::span<const Node>;

inline constexpr Node kAbsentNode;

// The only child of an Argument, Initializer, Expression, Return, Throw, Yield, Labelled,
// ClassLiteral, Index, MethodRef, Unary, Operand or Parentheses.
inline const Node& operandOf(const Node& node) { return node[0]; }

// Lists as nodes, whose ranges take in their brackets: of a Class, a Method, a New and a Delegate.
inline const Node& memberListOf(const Node& type) { return type[5]; }
inline const Node& parameterListOf(const Node& method) { return method[1]; }
inline const Node& argumentListOf(const Node& call) { return call[call.is(Syntax::New) ? 1 : 0]; }

// Declarations.

struct ClassSyntax {
  explicit ClassSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  NodeSpan annotations = node[0].children;
  NodeSpan typeParameters = node[1].children;
  // Optional.
  const Node& superclass = node[2];
  // What a class implements, or an interface extends.
  NodeSpan interfaces = node[3].children;
  // A record's, as Variables.
  NodeSpan components = node[4].children;
  NodeSpan members = node[5].children;
};

struct EnumConstantSyntax {
  explicit EnumConstantSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  NodeSpan arguments = node[0].children;
  // An optional Class.
  const Node& body = node[1];
};

struct TypeParameterSyntax {
  explicit TypeParameterSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  // Optional.
  const Node& bound = node[0];
};

struct VariableSyntax {
  explicit VariableSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  // Absent where it is inferred.
  const Node& type = node[0];
  // Optional.
  const Node& initializer = node[1];
  NodeSpan annotations = node[2].children;
};

struct MethodSyntax {
  explicit MethodSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  // Absent for void and for a constructor.
  const Node& result = node[0];
  NodeSpan parameters = node[1].children;
  // Optional.
  const Node& body = node[2];
  NodeSpan typeParameters = node[3].children;
  NodeSpan annotations = node[4].children;
};

// Statements.

// An `if` with all of its `else if`s, each of which is an arm.
struct IfSyntax {
  explicit IfSyntax(const Node& viewed) : node(viewed) {}
  const Node& condition(size_t arm) const { return node[2 * arm]; }
  const Node& body(size_t arm) const { return node[2 * arm + 1]; }

  const Node& node;
  size_t arms = node.size() / 2;
  // The last `else`, which is optional.
  const Node& otherwise = node.size() % 2 == 1 ? node.children.back() : kAbsentNode;
};

struct WhileSyntax {
  explicit WhileSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& condition = node[0];
  const Node& body = node[1];
};

struct DoWhileSyntax {
  explicit DoWhileSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& body = node[0];
  const Node& condition = node[1];
};

struct ForSyntax {
  explicit ForSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  // Statements, as are the updates.
  NodeSpan init = node[0].children;
  // Optional.
  const Node& condition = node[1];
  NodeSpan updates = node[2].children;
  const Node& body = node[3];
};

struct ForEachSyntax {
  explicit ForEachSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& variable = node[0];
  const Node& iterable = node[1];
  const Node& body = node[2];
};

struct SwitchSyntax {
  explicit SwitchSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& selector = node[0];
  NodeSpan cases = node.children.subspan(1);
};

struct CaseSyntax {
  explicit CaseSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  // Expressions, Variables or Patterns.
  NodeSpan labels = node[0].children;
  // Optional.
  const Node& guard = node[1];
  const Node& body = node[2];
};

struct TrySyntax {
  explicit TrySyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  // Variables, or Expression statements.
  NodeSpan resources = node[0].children;
  const Node& body = node[1];
  NodeSpan catches = node[2].children;
  // An optional Block.
  const Node& finally = node[3];
};

struct CatchSyntax {
  explicit CatchSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  NodeSpan types = node[0].children;
  const Node& variable = node[1];
  const Node& body = node[2];
};

struct SynchronizedSyntax {
  explicit SynchronizedSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& lock = node[0];
  const Node& body = node[1];
};

struct DelegateSyntax {
  explicit DelegateSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  NodeSpan arguments = node[0].children;
  // Optional, as in `outer.super()`.
  const Node& outer = node[1];
};

// Expressions.

struct ChainSyntax {
  explicit ChainSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& primary = node[0];
  NodeSpan selectors = node.children.subspan(1);
};

struct NewSyntax {
  explicit NewSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& type = node[0];
  NodeSpan arguments = node[1].children;
  // An optional Class.
  const Node& body = node[2];
};

struct NewArraySyntax {
  explicit NewArraySyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  // With all its dimensions.
  const Node& type = node[0];
  NodeSpan sizes = node[1].children;
  // An optional ArrayLiteral.
  const Node& literal = node[2];
};

struct LambdaSyntax {
  explicit LambdaSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  NodeSpan parameters = node[0].children;
  // A Block or an expression.
  const Node& body = node[1];
};

struct BinarySyntax {
  explicit BinarySyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& first = node[0];
  // Operands, applied from left to right.
  NodeSpan operands = node.children.subspan(1);
};

struct AssignSyntax {
  explicit AssignSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& target = node[0];
  const Node& value = node[1];
};

struct ConditionalSyntax {
  explicit ConditionalSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& condition = node[0];
  const Node& whenTrue = node[1];
  const Node& whenFalse = node[2];
};

struct CastSyntax {
  explicit CastSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  // Several for an intersection.
  NodeSpan types = node[0].children;
  const Node& value = node[1];
};

struct InstanceOfSyntax {
  explicit InstanceOfSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& value = node[0];
  // A Type, a Variable or a Pattern.
  const Node& test = node[1];
};

struct PatternSyntax {
  explicit PatternSyntax(const Node& viewed) : node(viewed) {}
  const Node& node;
  const Node& type = node[0];
  // Variables or Patterns.
  NodeSpan components = node[1].children;
};

}  // namespace joblens::java
