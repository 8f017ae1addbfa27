#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/syntax/converter.h"
#include "frontend/java/syntax/text/prepare.h"

namespace joblens::java {

Node Converter::statement(const Part& part) {
  if (!part.named) return {};
  const std::string_view kind = part.type;
  const bool isSimple =
      isOneOf(kind, {"expression_statement", "local_variable_declaration", "return_statement",
                     "throw_statement", "yield_statement", "break_statement", "continue_statement",
                     "assert_statement", "explicit_constructor_invocation"});
  const DepthGuard guard(statementDepth_, limits::kNesting, {{}, part.begin, part.end},
                         isSimple ? 0 : 1);
  if (kind == "block") return block(part);
  if (kind == "local_variable_declaration") return make(Syntax::List, part, variables(part));
  if (kind == "if_statement") return ifStatement(part);
  if (kind == "switch_expression") return switchOf(part, false);
  if (isClass(part)) return classDeclaration(part);
  if (!part.type.ends_with("_statement") && kind != "explicit_constructor_invocation") return {};

  const Parts parts = partsOf(part);
  const Part first = parts.firstNamed();
  if (kind == "expression_statement") {
    return first.type == "switch_expression" ? switchOf(first, false)
                                             : make(Syntax::Expression, part, {expression(first)});
  }
  if (kind == "return_statement") return make(Syntax::Return, part, {optionalExpression(first)});
  if (kind == "throw_statement") return make(Syntax::Throw, part, {expression(first)});
  if (kind == "yield_statement") return make(Syntax::Yield, part, {expression(first)});
  if (kind == "break_statement") return make(Syntax::Break, part, {}, textOf(first));
  if (kind == "continue_statement") return make(Syntax::Continue, part, {}, textOf(first));
  if (kind == "labeled_statement")
    return make(Syntax::Labelled, part, {bodyOf(parts.all.back())}, textOf(first));
  if (kind == "assert_statement")
    return make(Syntax::Assert, part, listOf(part, &Converter::expression).children);
  if (isOneOf(kind, {"try_statement", "try_with_resources_statement"}))
    return tryStatement(part, parts);
  if (kind == "for_statement") return forStatement(part, parts);
  if (kind == "explicit_constructor_invocation") {
    return make(Syntax::Delegate, part,
                {listOf(parts.field("arguments"), &Converter::expression),
                 optionalExpression(parts.field("object"))},
                textOf(parts.field("constructor")));
  }
  const Part body = parts.field("body");
  if (kind == "while_statement")
    return make(Syntax::While, part, {expression(parts.field("condition")), bodyOf(body)});
  if (kind == "do_statement")
    return make(Syntax::DoWhile, part, {bodyOf(body), expression(parts.field("condition"))});
  if (kind == "synchronized_statement")
    return make(Syntax::Synchronized, part, {expression(first), block(body)});
  const Node element =
      variable(parts.field("name"), parts.field("name"),
               typeWithDimensions(parts.field("type"), parts), {}, modifiers(parts));
  return make(Syntax::ForEach, part, {element, expression(parts.field("value")), bodyOf(body)});
}

// A statement and its own braces are one level of nesting.
Node Converter::bodyOf(const Part& part) {
  return part.type == "block" ? block(part) : statement(part);
}

// Whole statements and calls inside text that did not parse still run.
void Converter::statements(const Part& part, Nodes& into) {
  if (part.type == "ERROR") {
    const DepthGuard guard(statementDepth_, limits::kNesting, {{}, part.begin, part.end});
    for (const Part& inside : partsOf(part).all) statements(inside, into);
  } else if (part.type == "method_invocation") {
    into.push_back(make(Syntax::Expression, part, {expression(part)}));
  } else if (const Node node = statement(part)) {
    into.push_back(node);
  }
}

Node Converter::block(const Part& part) {
  Nodes body;
  for (const Part& next : partsOf(part).all) statements(next, body);
  if (const Node leftOut = takeEllipsis(part)) {
    body.insert(body.begin() + (!body.empty() && body[0].is(Syntax::Delegate) ? 1 : 0), leftOut);
  }
  return make(Syntax::Block, part, body);
}

Node Converter::ifStatement(const Part& part) {
  Nodes arms;
  Part next = part;
  while (next.type == "if_statement") {
    const Parts parts = partsOf(next);
    arms.push_back(expression(parts.field("condition")));
    arms.push_back(bodyOf(parts.field("consequence")));
    next = parts.field("alternative");
  }
  if (next) arms.push_back(bodyOf(next));
  return make(Syntax::If, part, arms);
}

Node Converter::forStatement(const Part& part, const Parts& parts) {
  Nodes before;
  Nodes updates;
  for (const Part& next : parts.all) {
    if (!next.named || !isOneOf(next.field, {"init", "update"})) continue;
    (next.field == "init" ? before : updates)
        .push_back(next.type == "local_variable_declaration"
                       ? statement(next)
                       : make(Syntax::Expression, next, {expression(next)}));
  }
  return make(Syntax::For, part,
              {make(Syntax::List, part, before), optionalExpression(parts.field("condition")),
               make(Syntax::List, part, updates), bodyOf(parts.field("body"))});
}

Node Converter::tryStatement(const Part& part, const Parts& parts) {
  Nodes catches;
  for (const Part& clause : parts.all) {
    if (clause.type != "catch_clause") continue;
    const Parts clauseParts = partsOf(clause);
    const Parts caught = partsOf(clauseParts.firstNamed());
    const Node types = listOf(caught.ofType("catch_type"), &Converter::type);
    const Node name = variable(caught.field("name"), caught.field("name"),
                               types.size() == 1 ? types[0] : Node(), {}, modifiers(caught));
    catches.push_back(make(Syntax::Catch, clause, {types, name, block(clauseParts.field("body"))}));
  }
  const Part last = parts.ofType("finally_clause");
  return make(
      Syntax::Try, part,
      {listOf(parts.field("resources"), &Converter::resource), block(parts.field("body")),
       make(Syntax::List, part, catches), last ? block(partsOf(last).firstNamed()) : Node()});
}

Node Converter::resource(const Part& part) {
  const Parts parts = partsOf(part);
  if (!parts.field("value"))
    return make(Syntax::Expression, part, {expression(parts.firstNamed())});
  return variable(part, parts.field("name"), type(parts.field("type")),
                  expression(parts.field("value")), modifiers(parts));
}

Node Converter::switchOf(const Part& part, bool yields) {
  const Parts parts = partsOf(part);
  Nodes children{expression(parts.field("condition"))};
  for (const Part& next : partsOf(parts.field("body")).all) {
    if (next.named) children.push_back(switchCase(next, yields));
  }
  Node node = make(Syntax::Switch, part, children);
  if (yields) node.flags |= kYields;
  return node;
}

Node Converter::switchCase(const Part& part, bool yields) {
  Nodes labels;
  Nodes body;
  Node guard;
  uint32_t flags = part.type == "switch_rule" ? kArrow : 0U;
  for (const Part& next : partsOf(part).all) {
    if (next.type == "expression_statement" && yields && (flags & kArrow) != 0) {
      body.push_back(make(Syntax::Yield, next, {expression(partsOf(next).firstNamed())}));
    } else if (next.type != "switch_label") {
      statements(next, body);
    } else {
      for (const Part& label : partsOf(next).all) {
        if (textOf(label) == "default") {
          flags |= kDefault;
        } else if (label.type == "guard") {
          guard = expression(partsOf(label).firstNamed());
        } else if (label.named) {
          labels.push_back(label.type == "pattern" ? pattern(partsOf(label).firstNamed())
                                                   : expression(label));
        }
      }
    }
  }
  Node node = make(Syntax::Case, part,
                   {make(Syntax::List, part, labels), guard, make(Syntax::Block, part, body)});
  node.flags = flags;
  return node;
}

Node Converter::pattern(const Part& part) {
  const DepthGuard guard(expressionDepth_, limits::kNesting, {});
  const Parts parts = partsOf(part);
  if (part.type == "record_pattern") {
    Node record = type(parts.firstNamed());
    std::string name(record.text);
    std::ranges::replace(name, kPatternDot, '.');
    record.text = keep(name);
    return make(Syntax::Pattern, part,
                {record, listOf(parts.ofType("record_pattern_body"), &Converter::pattern)});
  }
  const bool isTyped = parts.all.size() > 1;
  return variable(part, isTyped ? parts.all.back() : part,
                  isTyped ? type(parts.firstNamed()) : Node(), {}, modifiers(parts));
}

}  // namespace joblens::java
