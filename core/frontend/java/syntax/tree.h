// The syntax of one Java file. A tree is immutable and owns all that its nodes point to. Fluent
// chains, sums and `else if` ladders are flat, and other nesting is limited, so a walk may recurse.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/id.h"

namespace joblens::java {

// Each kind lists its children. `x?` is a child of kind Absent where it is left out. Read them
// through views.h.
enum class Syntax : uint8_t {
  Absent,
  // Code that could not be parsed.
  Error,
  List,

  File,           // packages, imports and classes; see kSnippetClass
  Package,        // text
  Import,         // text, without ".*"; kStatic, kWildcard
  Class,          // text, empty if anonymous: annotations, type parameters, extends?, implements,
                  // record components, members
  EnumConstant,   // text: arguments, Class?
  Annotation,     // text, a simple name: Arguments
  Argument,       // text, "value" if unnamed: expression or List
  TypeParameter,  // text: bound?
  Type,           // text, dotted; `dimensions`: type arguments. With kWildcard, it is the bound
  Variable,       // text; a field, local or parameter: Type?, initialiser?, annotations
  Method,         // text, "<init>" for a constructor: Type?, parameters, Block?, type parameters,
                  // annotations
  Initializer,    // kStatic: Block

  Block,       // statements. A declaration of locals is a List of Variables.
  Expression,  // expression
  If,          // condition, statement, and so on for each else-if; then the last else, if any
  While,       // condition, statement
  DoWhile,     // statement, condition
  For,         // List of statements, condition?, List of statements, statement
  ForEach,     // Variable, expression, statement
  Switch,      // expression, Cases; kYields if it is an expression
  Case,      // List of labels (expressions, Variables or Patterns), guard?, Block; kDefault, kArrow
  Try,       // List of resources, Block, List of Catches, Block?
  Catch,     // List of Types, Variable, Block
  Return,    // expression?
  Throw,     // expression
  Yield,     // expression
  Break,     // text: the label
  Continue,  // text: the label
  Labelled,  // text: statement
  Synchronized,  // expression, Block
  Assert,        // expressions
  Delegate,      // text, "this" or "super"; a constructor's first call: List of arguments, outer?

  Null,
  Boolean,       // text
  Integer,       // text
  Real,          // text
  Character,     // text, decoded
  String,        // text, decoded
  Ellipsis,      // `...` for left-out code
  Name,          // text
  This,          // text, the qualifier if any
  Super,         // text, the qualifier if any
  ClassLiteral,  // Type
  // A primary expression and then its selectors: Member, Call, Index or New. It is flat so that a
  // long fluent chain needs no deep recursion.
  Chain,
  Member,  // text
  Call,    // text: arguments. Outside a Chain, or first in one, it has no receiver. kTypeArguments
  Index,   // expression
  New,     // Type, List of arguments, Class?; kDiamond
  NewArray,      // Type with all its dimensions, List of sizes, ArrayLiteral?
  ArrayLiteral,  // expressions
  Lambda,        // List of Variables, Block or expression
  MethodRef,     // text, "new" for a constructor: expression or Type
  Unary,         // text; kPostfix: expression
  Binary,        // the first operand, then Operands, applied from left to right
  Operand,       // text, the operator: expression
  Assign,        // text, the operator without "=": target, expression
  Conditional,   // condition, expression, expression
  Cast,          // List of Types, expression
  InstanceOf,    // expression, and a Type, Variable or Pattern
  Pattern,       // a record pattern: Type, List of Variables or Patterns
  Parentheses,   // expression
};

enum Flag : uint32_t {
  kStatic = 1 << 0,
  kFinal = 1 << 1,
  kTransient = 1 << 2,
  kAbstract = 1 << 3,
  kPrivate = 1 << 4,
  kInterface = 1 << 5,
  kEnum = 1 << 6,
  kRecord = 1 << 7,
  kVarargs = 1 << 8,
  kWildcard = 1 << 9,
  kDefault = 1 << 10,
  kArrow = 1 << 11,
  kYields = 1 << 12,
  kPostfix = 1 << 13,
  kDiamond = 1 << 14,
  kTypeArguments = 1 << 15,
  // A record's compact constructor.
  kCompact = 1 << 16,
  kPublic = 1 << 17,
  // With kWildcard, for `? super T`.
  kLowerBound = 1 << 18,
  kProtected = 1 << 19,
};

struct Node {
  Syntax kind = Syntax::Absent;
  uint8_t dimensions = 0;
  uint32_t flags = 0;
  // Its place among the tree's nodes, for side tables.
  uint32_t index = 0;
  // Bytes of the file. A Call or Member begins at its name; a Variable spans its declaration.
  uint32_t begin = 0;
  uint32_t end = 0;
  // Where a declaration's name or a call's opening bracket stands.
  uint32_t anchor = 0;
  std::string_view text;
  std::span<const Node> children;

  explicit operator bool() const { return kind != Syntax::Absent; }
  bool is(Syntax other) const { return kind == other; }
  bool has(uint32_t flag) const { return (flags & flag) != 0; }
  const Node& operator[](size_t position) const { return children[position]; }
  size_t size() const { return children.size(); }
};

// The positions of the children of declarations.
namespace part {
inline constexpr size_t kClassAnnotations = 0, kClassTypeParameters = 1, kExtends = 2,
                        kImplements = 3, kComponents = 4, kMembers = 5;
inline constexpr size_t kType = 0, kInitializer = 1, kVariableAnnotations = 2;
inline constexpr size_t kParameters = 1, kBody = 2, kMethodTypeParameters = 3,
                        kMethodAnnotations = 4;
}  // namespace part

struct SyntaxError {
  uint32_t begin = 0;
  uint32_t end = 0;
  // The token that is missing. Empty where text is unexpected.
  std::string missing;
  // The location is the bracket that `missing` should close.
  bool isUnclosed = false;
};

// One file's syntax. It does not depend on the file's name or on other files, so it can be cached.
struct SyntaxTree {
  Node root;
  uint32_t nodeCount = 0;
  std::vector<SyntaxError> errors;
  // Roughly, what recovering from them has cost.
  uint32_t skippedTokens = 0;
  // The List of Types of each call that has kTypeArguments, by the call's index.
  std::unordered_map<uint32_t, Node> typeArguments;
  // What the nodes point into. The source is as it was parsed, without comments or Unicode
  // escapes, so the nodes' offsets are not for it but for the file.
  std::string source;
  std::vector<std::vector<Node>> nodeBlocks;
  std::vector<std::vector<char>> literals;
};

}  // namespace joblens::java
