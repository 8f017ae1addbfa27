#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/syntax/converter.h"
#include "frontend/java/syntax/parser.h"

namespace joblens::java {
namespace {

struct ModifierFlag {
  std::string_view word;
  uint32_t flag;
};
constexpr ModifierFlag kModifierFlags[] = {
    {"static", kStatic},   {"final", kFinal},   {"transient", kTransient}, {"abstract", kAbstract},
    {"private", kPrivate}, {"public", kPublic}, {"protected", kProtected}};

uint8_t withDimensions(uint8_t dimensions, std::string_view brackets) {
  return static_cast<uint8_t>(
      std::min<ptrdiff_t>(dimensions + std::ranges::count(brackets, '['), 200));
}

}  // namespace

bool Converter::isClass(const Part& part) {
  return isOneOf(part.type, {"class_declaration", "interface_declaration", "enum_declaration",
                             "record_declaration", "annotation_type_declaration"});
}

Node Converter::file() {
  Nodes file;
  Nodes members;
  Nodes looseStatements;
  for (const Part& part : partsOf(root_).all) topLevel(part, file, members, looseStatements);
  if (!members.empty() || !looseStatements.empty())
    file.push_back(snippet(std::move(members), std::move(looseStatements)));
  return make(Syntax::File, root_, file);
}

void Converter::topLevel(const Part& part, Nodes& file, Nodes& members, Nodes& looseStatements) {
  const DepthGuard guard(declarationDepth_, limits::kNesting, {{}, part.begin, part.end});
  if (part.type == "ERROR") {
    for (const Part& inside : partsOf(part).all) topLevel(inside, file, members, looseStatements);
  } else if (part.type == "package_declaration") {
    const Parts parts = partsOf(part);
    const Part scoped = parts.ofType("scoped_identifier");
    file.push_back(
        make(Syntax::Package, part, {}, dottedName(scoped ? scoped : parts.ofType("identifier"))));
  } else if (part.type == "import_declaration") {
    file.push_back(import(part));
  } else if (isClass(part)) {
    file.push_back(classDeclaration(part));
  } else if (isOneOf(part.type, {"method_declaration", "field_declaration"}) ||
             (part.type == "local_variable_declaration" &&
              (modifiers(partsOf(part)).flags & ~kFinal) != 0)) {
    member(part, members);
  } else {
    statements(part, looseStatements);
  }
}

Node Converter::snippet(Nodes members, Nodes looseStatements) {
  const Node none = make(Syntax::List, {});
  const bool onlyDeclares =
      std::ranges::all_of(looseStatements, [](const Node& node) { return node.is(Syntax::List); });
  if (onlyDeclares &&
      std::ranges::any_of(members, [](const Node& node) { return node.is(Syntax::Method); })) {
    // Beside methods, declarations alone are fields.
    for (const Node& list : looseStatements)
      members.insert(members.end(), list.children.begin(), list.children.end());
  } else if (!looseStatements.empty()) {
    for (Node& loose : members) loose.flags |= kStatic;
    if (const Node leftOut = takeEllipsis(root_))
      looseStatements.insert(looseStatements.begin(), leftOut);
    Node strings = make(Syntax::Type, {}, {}, "String");
    strings.dimensions = 1;
    const Node arguments = make(Syntax::Variable, {}, {strings, {}, none}, "args");
    const Node body = make(Syntax::Block, root_, looseStatements);
    members.push_back(make(Syntax::Method, root_,
                           {{}, make(Syntax::List, {}, {arguments}), body, none, none}, "main"));
    members.back().flags = kStatic | kPublic;
  }
  return make(Syntax::Class, root_,
              {none, none, {}, none, none, make(Syntax::List, root_, members)}, kSnippetClass);
}

Node Converter::import(const Part& part) {
  const Parts parts = partsOf(part);
  Node node = make(Syntax::Import, part, {}, dottedName(parts.firstNamed()));
  if (parts.ofType("static")) node.flags |= kStatic;
  if (parts.ofType("asterisk")) node.flags |= kWildcard;
  return node;
}

Converter::Modifiers Converter::modifiers(const Parts& parts) {
  Modifiers result;
  Nodes annotations;
  const Part written = parts.ofType("modifiers");
  for (const Part& part : partsOf(written).all) {
    if (isOneOf(part.type, {"annotation", "marker_annotation"}))
      annotations.push_back(annotation(part));
    for (const ModifierFlag& modifier : kModifierFlags) {
      if (modifier.word == part.type) result.flags |= modifier.flag;
    }
  }
  result.annotations = make(Syntax::List, written, annotations);
  return result;
}

Node Converter::annotation(const Part& part) {
  const Parts parts = partsOf(part);
  Nodes arguments;
  for (const Part& argument : partsOf(parts.field("arguments")).all) {
    if (argument.type == "element_value_pair") {
      const Parts pair = partsOf(argument);
      arguments.push_back(make(Syntax::Argument, argument, {annotationValue(pair.field("value"))},
                               textOf(pair.field("key"))));
    } else if (argument.named) {
      arguments.push_back(make(Syntax::Argument, argument, {annotationValue(argument)}, "value"));
    }
  }
  return make(Syntax::Annotation, part, arguments, afterLast(dottedName(parts.field("name")), "."));
}

Node Converter::annotationValue(const Part& part) {
  const DepthGuard guard(expressionDepth_, limits::kNesting, {{}, part.begin, part.end});
  if (isOneOf(part.type, {"annotation", "marker_annotation"})) return annotation(part);
  return part.type == "element_value_array_initializer" ? listOf(part, &Converter::annotationValue)
                                                        : expression(part);
}

Node Converter::type(const Part& part) {
  if (!part || part.type == "void_type") return {};
  const DepthGuard guard(expressionDepth_, limits::kNesting, {{}, part.begin, part.end});
  if (isOneOf(part.type, {"annotated_type", "wildcard", "superclass"})) {
    const Parts parts = partsOf(part);
    Node node =
        parts.all.size() > 1 ? type(parts.all.back()) : make(Syntax::Type, part, {}, "Object");
    if (part.type == "wildcard")
      node.flags |= parts.ofType("super") ? kWildcard | kLowerBound : kWildcard;
    return node;
  }
  if (part.type == "array_type") {
    const Parts parts = partsOf(part);
    return typeWithDimensions(parts.field("element"), parts);
  }
  if (part.type != "generic_type") return make(Syntax::Type, part, {}, dottedName(part));
  const Parts parts = partsOf(part);
  const Node arguments = listOf(parts.ofType("type_arguments"), &Converter::type);
  Node node = make(Syntax::Type, part, {}, dottedName(parts.firstNamed()));
  node.children = arguments.children;
  if (arguments.size() == 0) node.flags |= kDiamond;
  return node;
}

Node Converter::typeWithDimensions(const Part& part, const Parts& declarator) {
  Node node = type(part);
  node.dimensions = withDimensions(node.dimensions, textOf(declarator.field("dimensions")));
  return node;
}

Node Converter::typeParameter(const Part& part) {
  const Parts parts = partsOf(part);
  return make(Syntax::TypeParameter, part, {type(partsOf(parts.ofType("type_bound")).firstNamed())},
              textOf(parts.ofType("type_identifier")));
}

Node Converter::classDeclaration(const Part& part) {
  const Parts parts = partsOf(part);
  const Modifiers given = modifiers(parts);
  const Part interfaces =
      parts.field("interfaces") ? parts.field("interfaces") : parts.ofType("extends_interfaces");
  const Part name = parts.field("name");
  Node node = make(
      Syntax::Class, part,
      {given.annotations, listOf(parts.field("type_parameters"), &Converter::typeParameter),
       type(parts.field("superclass")), listOf(partsOf(interfaces).firstNamed(), &Converter::type),
       listOf(parts.field("parameters"), &Converter::parameter), classBody(parts.field("body"))},
      textOf(name));
  node.flags = given.flags;
  if (name) node.anchor = name.begin;
  if (part.type == "enum_declaration") node.flags |= kEnum;
  if (part.type == "record_declaration") node.flags |= kRecord;
  if (isOneOf(part.type, {"interface_declaration", "annotation_type_declaration"}))
    node.flags |= kInterface;
  return node;
}

Node Converter::anonymousClass(const Part& body) {
  if (!body) return {};
  const Node none = make(Syntax::List, {});
  return make(Syntax::Class, body, {none, none, {}, none, none, classBody(body)});
}

Node Converter::classBody(const Part& body) {
  Nodes members;
  for (const Part& part : partsOf(body).all) member(part, members);
  takeEllipsis(body);
  return make(Syntax::List, body, members);
}

void Converter::member(const Part& part, Nodes& members) {
  const DepthGuard guard(declarationDepth_, limits::kNesting, {{}, part.begin, part.end});
  if (isClass(part)) {
    members.push_back(classDeclaration(part));
  } else if (isOneOf(part.type,
                     {"field_declaration", "constant_declaration", "local_variable_declaration"})) {
    for (const Node& field : variables(part)) members.push_back(field);
  } else if (isOneOf(part.type, {"method_declaration", "constructor_declaration",
                                 "compact_constructor_declaration"})) {
    members.push_back(method(part));
  } else if (part.type == "block") {
    members.push_back(make(Syntax::Initializer, part, {block(part)}));
  } else if (part.type == "static_initializer") {
    members.push_back(make(Syntax::Initializer, part, {block(partsOf(part).firstNamed())}));
    members.back().flags = kStatic;
  } else if (part.type == "enum_constant") {
    const Parts parts = partsOf(part);
    members.push_back(make(Syntax::EnumConstant, part,
                           {listOf(parts.field("arguments"), &Converter::expression),
                            anonymousClass(parts.field("body"))},
                           textOf(parts.field("name"))));
  } else if (isOneOf(part.type, {"enum_body_declarations", "ERROR"})) {
    for (const Part& inside : partsOf(part).all) member(inside, members);
  }
}

Node Converter::method(const Part& part) {
  const Parts parts = partsOf(part);
  const Modifiers given = modifiers(parts);
  const Part name = parts.field("name");
  const Part body = parts.field("body");
  takeEllipsis(parts.field("parameters"));
  Node node =
      make(Syntax::Method, part,
           {typeWithDimensions(parts.field("type"), parts),
            listOf(parts.field("parameters"), &Converter::parameter), body ? block(body) : Node(),
            listOf(parts.field("type_parameters"), &Converter::typeParameter), given.annotations},
           part.type == "method_declaration" ? textOf(name) : "<init>");
  node.flags = given.flags;
  if (name) node.anchor = name.begin;
  if (part.type == "compact_constructor_declaration") node.flags |= kCompact;
  return node;
}

Node Converter::parameter(const Part& part) {
  if (part.type == "identifier") return variable(part, part, {}, {}, {0, make(Syntax::List, {})});
  if (part.type == "receiver_parameter") return {};
  const Parts parts = partsOf(part);
  Modifiers given = modifiers(parts);
  if (part.type != "spread_parameter") {
    return variable(part, parts.field("name"), typeWithDimensions(parts.field("type"), parts), {},
                    given);
  }
  const auto written = std::ranges::find_if(
      parts.all, [](const Part& next) { return next.named && next.type != "modifiers"; });
  Node array = written == parts.all.end() ? Node() : type(*written);
  ++array.dimensions;
  given.flags |= kVarargs;
  return variable(part, partsOf(parts.ofType("variable_declarator")).field("name"), array, {},
                  given);
}

Node Converter::variable(const Part& place, const Part& name, const Node& declared,
                         const Node& initializer, const Modifiers& given) {
  const bool isInferred = declared.text == "var" || declared.text == "val";
  Node node = make(Syntax::Variable, place,
                   {isInferred ? Node() : declared, initializer, given.annotations}, textOf(name));
  node.flags = given.flags;
  if (name) node.anchor = name.begin;
  return node;
}

Converter::Nodes Converter::variables(const Part& part) {
  const Parts parts = partsOf(part);
  const Modifiers given = modifiers(parts);
  Nodes declared;
  for (const Part& next : parts.all) {
    if (next.field != "declarator") continue;
    const Parts declarator = partsOf(next);
    declared.push_back(variable(part, declarator.field("name"),
                                typeWithDimensions(parts.field("type"), declarator),
                                optionalExpression(declarator.field("value")), given));
  }
  return declared;
}

}  // namespace joblens::java
