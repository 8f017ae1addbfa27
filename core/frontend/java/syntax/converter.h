// Turns tree-sitter's tree into the compact one of tree.h, which is cheap to keep. It takes any
// tree, however broken, and refuses only nesting past the limit. Its methods are in
// declarations.cpp, statements.cpp and expressions.cpp.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "frontend/java/syntax/concrete_tree.h"
#include "frontend/java/syntax/tree.h"

namespace joblens::java {

class Converter {
 public:
  Converter(SyntaxTree& tree, Part root, std::vector<uint32_t> ellipses);

  Node file();

 private:
  using Nodes = std::vector<Node>;
  struct Modifiers {
    uint32_t flags = 0;
    Node annotations;
  };

  std::string_view textOf(const Part& part) const;
  std::string_view keep(std::string_view text);
  std::string_view dottedName(const Part& part);
  Node make(Syntax kind, const Part& place, std::span<const Node> children,
            std::string_view text = {});
  Node make(Syntax kind, const Part& place, std::initializer_list<Node> children = {},
            std::string_view text = {});
  Node listOf(const Part& parent, Node (Converter::*convert)(const Part&));
  // Forgets the ellipses inside a part, and gives a statement for the first.
  Node takeEllipsis(const Part& part);

  // Declarations.
  void topLevel(const Part& part, Nodes& file, Nodes& members, Nodes& statements);
  Node snippet(Nodes members, Nodes statements);
  Node import(const Part& part);
  Modifiers modifiers(const Parts& parts);
  Node annotation(const Part& part);
  Node annotationValue(const Part& part);
  Node type(const Part& part);
  Node typeWithDimensions(const Part& part, const Parts& declarator);
  Node typeParameter(const Part& part);
  Node classDeclaration(const Part& part);
  Node anonymousClass(const Part& body);
  Node classBody(const Part& body);
  void member(const Part& part, Nodes& members);
  Node method(const Part& part);
  Node parameter(const Part& part);
  Node variable(const Part& place, const Part& name, const Node& declared, const Node& initializer,
                const Modifiers& given);
  Nodes variables(const Part& part);
  static bool isClass(const Part& part);

  // Statements.
  Node statement(const Part& part);
  Node bodyOf(const Part& part);
  void statements(const Part& part, Nodes& into);
  Node block(const Part& part);
  Node ifStatement(const Part& part);
  Node forStatement(const Part& part, const Parts& parts);
  Node tryStatement(const Part& part, const Parts& parts);
  Node resource(const Part& part);
  Node switchOf(const Part& part, bool yields);
  Node switchCase(const Part& part, bool yields);
  Node pattern(const Part& part);

  // Expressions.
  Node expression(const Part& part);
  Node optionalExpression(const Part& part) { return part ? expression(part) : Node(); }
  Node leaf(const Part& part);
  Node compound(const Part& part, const Parts& parts);
  Node chain(const Part& part);
  Node selector(const Part& part, const Parts& parts);
  Node binary(const Part& part);
  Node newArray(const Part& part, const Parts& parts);
  Node lambda(const Part& part, const Parts& parts);

  SyntaxTree& tree_;
  Part root_;
  std::vector<uint32_t> ellipses_;
  // Each kind of nesting has the whole limit. Types and patterns count as expressions.
  size_t declarationDepth_ = 0;
  size_t statementDepth_ = 0;
  size_t expressionDepth_ = 0;
};

}  // namespace joblens::java
