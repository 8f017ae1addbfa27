#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/syntax/converter.h"
#include "frontend/java/syntax/literals.h"
#include "frontend/java/syntax/text/prepare.h"

namespace joblens::java {
namespace {

bool isSelection(const Part& part) {
  return isOneOf(part.type, {"method_invocation", "field_access", "array_access",
                             "object_creation_expression"});
}

Part receiverOf(const Part& part, const Parts& parts) {
  if (part.type == "array_access") return parts.field("array");
  if (part.type != "object_creation_expression") return parts.field("object");
  return !parts.all.empty() && parts.all[0].named ? parts.all[0] : Part();
}

}  // namespace

Node Converter::expression(const Part& part) {
  if (!part || part.isMissing) return make(Syntax::Error, part);
  if (const Node simple = leaf(part)) return simple;
  const DepthGuard guard(expressionDepth_, limits::kNesting, {{}, part.begin, part.end});
  if (isSelection(part)) return chain(part);
  if (part.type == "binary_expression") return binary(part);
  if (part.type == "switch_expression") return switchOf(part, true);
  if (part.type == "array_initializer")
    return make(Syntax::ArrayLiteral, part, listOf(part, &Converter::expression).children);
  return compound(part, partsOf(part));
}

Node Converter::leaf(const Part& part) {
  const std::string_view kind = part.type;
  const std::string_view text = textOf(part);
  if (kind == "identifier")
    return make(text == kLeftOutExpression ? Syntax::Ellipsis : Syntax::Name, part, {}, text);
  if (kind == "string_literal") return make(Syntax::String, part, {}, keep(decodeLiteral(text)));
  if (kind == "character_literal")
    return make(Syntax::Character, part, {}, keep(decodeLiteral(text)));
  if (isOneOf(kind, {"decimal_integer_literal", "hex_integer_literal", "octal_integer_literal",
                     "binary_integer_literal"}))
    return make(Syntax::Integer, part, {}, text);
  if (isOneOf(kind, {"decimal_floating_point_literal", "hex_floating_point_literal"}))
    return make(Syntax::Real, part, {}, text);
  if (kind == "true" || kind == "false") return make(Syntax::Boolean, part, {}, text);
  if (kind == "null_literal") return make(Syntax::Null, part);
  if (kind == "this") return make(Syntax::This, part);
  if (kind == "super") return make(Syntax::Super, part);
  return {};
}

Node Converter::compound(const Part& part, const Parts& parts) {
  const std::string_view kind = part.type;
  const Part first = parts.firstNamed();
  if (kind == "parenthesized_expression")
    return make(Syntax::Parentheses, part, {expression(first)});
  if (kind == "lambda_expression") return lambda(part, parts);
  if (kind == "array_creation_expression") return newArray(part, parts);
  if (kind == "class_literal") return make(Syntax::ClassLiteral, part, {type(first)});
  if (kind == "unary_expression") {
    return make(Syntax::Unary, part, {expression(parts.field("operand"))},
                textOf(parts.field("operator")));
  }
  if (kind == "update_expression") {
    Node node = make(Syntax::Unary, part, {expression(first)}, parts.ofType("++") ? "++" : "--");
    if (parts.all[0].named) node.flags |= kPostfix;
    return node;
  }
  if (kind == "assignment_expression") {
    const std::string_view operation = textOf(parts.field("operator"));
    return make(Syntax::Assign, part,
                {expression(parts.field("left")), expression(parts.field("right"))},
                operation.substr(0, operation.size() - 1));
  }
  if (kind == "ternary_expression") {
    return make(Syntax::Conditional, part,
                {expression(parts.field("condition")), expression(parts.field("consequence")),
                 expression(parts.field("alternative"))});
  }
  if (kind == "cast_expression") {
    Nodes types;
    for (const Part& next : parts.all) {
      if (next.field == "type" && next.named) types.push_back(type(next));
    }
    return make(Syntax::Cast, part,
                {make(Syntax::List, part, types), expression(parts.field("value"))});
  }
  if (kind == "instanceof_expression") {
    const Part name = parts.field("name");
    Node test =
        parts.field("pattern") ? pattern(parts.field("pattern")) : type(parts.field("right"));
    if (name) test = variable(name, name, test, {}, modifiers(parts));
    return make(Syntax::InstanceOf, part, {expression(parts.field("left")), test});
  }
  if (kind == "method_reference") {
    const bool isType = first.type.ends_with("_type") || first.type.ends_with("type_identifier");
    return make(Syntax::MethodRef, part, {isType ? type(first) : expression(first)},
                textOf(parts.all.back()));
  }
  return make(Syntax::Error, part);
}

Node Converter::chain(const Part& part) {
  Nodes links;
  links.reserve(4);
  Part next = part;
  while (isSelection(next)) {
    const Parts parts = partsOf(next);
    const Part receiver = receiverOf(next, parts);
    // `Outer.this` and `Outer.super` name an object; they select nothing from a value.
    if (const std::string_view field = textOf(parts.field("field"));
        field == "this" || field == "super") {
      links.push_back(
          make(field == "this" ? Syntax::This : Syntax::Super, next, {}, dottedName(receiver)));
      next = {};
      break;
    }
    links.push_back(selector(next, parts));
    next = receiver;
    if (receiver.type != "super" && parts.ofType("super")) {
      links.push_back(make(Syntax::Super, receiver, {}, dottedName(receiver)));
      next = {};
    }
  }
  if (next) links.push_back(expression(next));
  if (links.size() == 1) return links[0];
  std::ranges::reverse(links);
  return make(Syntax::Chain, part, links);
}

Node Converter::selector(const Part& part, const Parts& parts) {
  if (part.type == "field_access") {
    const Part name = parts.field("field");
    return make(Syntax::Member, name ? name : part, {}, textOf(name));
  }
  if (part.type == "array_access")
    return make(Syntax::Index, part, {expression(parts.field("index"))});
  const Node arguments = listOf(parts.field("arguments"), &Converter::expression);
  const bool isCall = part.type == "method_invocation";
  const Part start = isCall ? parts.field("name") : parts.ofType("new");
  Node node;
  if (isCall) {
    node = make(Syntax::Call, part, {}, textOf(start));
    node.children = arguments.children;
    if (const Part written = parts.field("type_arguments")) {
      node.flags |= kTypeArguments;
      tree_.typeArguments[node.index] = listOf(written, &Converter::type);
    }
  } else {
    const Node created = type(parts.field("type"));
    node =
        make(Syntax::New, part, {created, arguments, anonymousClass(parts.ofType("class_body"))});
    node.flags = created.flags & kDiamond;
  }
  if (start) node.begin = start.begin;
  node.anchor = arguments.begin;
  return node;
}

Node Converter::binary(const Part& part) {
  Nodes operands;
  Part next = part;
  while (next.type == "binary_expression") {
    const Parts parts = partsOf(next);
    operands.push_back(make(Syntax::Operand, next, {expression(parts.field("right"))},
                            textOf(parts.field("operator"))));
    next = parts.field("left");
  }
  operands.push_back(expression(next));
  std::ranges::reverse(operands);
  return make(Syntax::Binary, part, operands);
}

Node Converter::newArray(const Part& part, const Parts& parts) {
  Node created = type(parts.field("type"));
  Nodes sizes;
  size_t dimensions = 0;
  for (const Part& next : parts.all) {
    if (next.type == "dimensions_expr") sizes.push_back(expression(partsOf(next).firstNamed()));
    if (next.type == "dimensions")
      dimensions += static_cast<size_t>(std::ranges::count(textOf(next), '['));
  }
  enforce(limits::kNesting, dimensions + sizes.size(), {{}, part.begin, part.end});
  created.dimensions = static_cast<uint8_t>(dimensions + sizes.size());
  return make(Syntax::NewArray, part,
              {created, make(Syntax::List, part, sizes), optionalExpression(parts.field("value"))});
}

Node Converter::lambda(const Part& part, const Parts& parts) {
  const Part written = parts.field("parameters");
  const Part body = parts.field("body");
  const Node parameters = written.type == "identifier"
                              ? make(Syntax::List, written, {parameter(written)})
                              : listOf(written, &Converter::parameter);
  return make(Syntax::Lambda, part,
              {parameters, body.type == "block" ? block(body) : expression(body)});
}

}  // namespace joblens::java
