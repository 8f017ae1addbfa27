#include "frontend/java/edits/helper_methods.h"

#include "base/text.h"
#include "frontend/java/syntax/parser.h"

namespace joblens::java {
namespace {

std::vector<std::string> followedBy(std::vector<std::string> first,
                                    std::span<const std::string> more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

// Where its modifiers end.
uint32_t signatureStart(const Trail& method) {
  const MethodSyntax syntax(method.last());
  if (!syntax.typeParameters.empty())
    return static_cast<uint32_t>(method.source.rfind('<', syntax.typeParameters.front().begin));
  if (syntax.result) return syntax.result.begin;
  return static_cast<uint32_t>(method.source.rfind("void", syntax.node.anchor - 1));
}

// That of its static twin, which a subclass's functions may call as they could the original.
std::string_view accessOf(const Trail& method) {
  const Node& node = method.last();
  if (node.has(kPrivate)) return "private ";
  const bool isProtected = contains(method.text(node.begin, signatureStart(method)), "protected");
  return isProtected || node.has(kPublic) ? "protected " : "";
}

// From "static" to just before the name.
std::string staticHead(const Trail& method, const StaticForm& form) {
  const MethodSyntax syntax(method.last());
  std::vector<std::string> generics;
  for (const Node* parameter : form.typeParameters) {
    if (std::ranges::count(syntax.typeParameters, parameter->text, &Node::text) > 0)
      throw Obstacle{Message("advice.outer.type", {{"name", syntax.node.text}})};
    generics.emplace_back(method.text(*parameter));
  }
  generics = followedBy(generics, method.texts(syntax.typeParameters));
  return concat({"static ", inAngles(generics), generics.empty() ? "" : " ",
                 syntax.result ? method.spell(syntax.result) : "void", " "});
}

std::vector<TextEdit> addTwin(const Trail& method, const StaticForm& form) {
  const MethodSyntax syntax(method.last());
  std::vector<std::string> arguments = namesOf(syntax.parameters);
  for (const OuterValue& value : form.values) arguments.push_back(readAt(method, value));
  const std::string_view indent = method.indentAt(syntax.node.begin);
  const std::vector<std::string> parameters =
      followedBy(method.texts(syntax.parameters), parametersFor(form.values, form.parameterNames));
  return {method.replace(syntax.body.begin, syntax.body.end,
                         concat({"{\n",
                                 indent,
                                 method.indentUnit(),
                                 syntax.result ? "return " : "",
                                 form.name,
                                 "(",
                                 join(arguments, ", "),
                                 ");\n",
                                 indent,
                                 "}\n\n",
                                 indent,
                                 accessOf(method),
                                 staticHead(method, form),
                                 form.name,
                                 "(",
                                 join(parameters, ", "),
                                 ")",
                                 method.throwsClause(syntax.node),
                                 " ",
                                 method.moved(method.edited(syntax.body, form.bodyEdits),
                                              syntax.node.begin, indent)}))};
}

// The type of the records that a method hands to a Collector, or null.
const Node* collectedBy(const MethodSyntax& method) {
  if (method.result || method.parameters.empty()) return nullptr;
  const Node& last = VariableSyntax(method.parameters.back()).type;
  return last.text.ends_with("Collector") && last.size() == 1 ? &last.children.front() : nullptr;
}

bool namesTypeParameter(const Node& type, const SourceMember& method) {
  return anyNode(type, [&](const Node& node) {
    const auto isIn = [&](NodeSpan declared) {
      return std::ranges::count(declared, node.text, &Node::text) > 0;
    };
    return isIn(MethodSyntax(*method.node).typeParameters) ||
           isIn(ClassSyntax(method.owner.last()).typeParameters);
  });
}

// javac and Flink read the generic signature of a method that is referred to. A lambda has none, so
// the call that takes it must state the type.
void stateResultType(const Trail& reference, const SourceMember& method,
                     std::vector<TextEdit>& edits) {
  const MethodSyntax syntax(*method.node);
  const Node* collected = collectedBy(syntax);
  const Node& result = collected != nullptr ? *collected : syntax.result;
  const bool isVariable = namesTypeParameter(result, method);
  const Node& call = reference.parent();
  if (!call.is(Syntax::Call) || (collected == nullptr && result.size() == 0 && !isVariable)) return;
  const NodeSpan chain = reference.upTo(call).parent().children;
  const bool isStated = call.size() > 1 || std::ranges::any_of(chain, [&](const Node& next) {
                          return &next == &call + 1 && next.text == "returns";
                        });
  const bool takesHint = isOneOf(call.text, {"map", "flatMap", "keyBy"});
  if (collected == nullptr && (isStated || !takesHint)) return;
  if (!takesHint || method.owner.file != reference.file || (isVariable && !isStated))
    throw Obstacle{Message("advice.outer.type", {{"name", syntax.node.text}})};
  const std::string type = reference.spell(result);
  if (collected != nullptr && !call.has(kTypeArguments))
    edits.push_back(reference.insert(call.begin, concat({"<", type, ">"})));
  if (isStated) return;
  const std::string hint = concat({"new TypeHint<", type, ">() {}"});
  edits.push_back(call.text == "keyBy"
                      ? reference.insert(call.end - 1, concat({", ", hint, ".getTypeInfo()"}))
                      : reference.insert(call.end, concat({".returns(", hint, ")"})));
  reference.addImports({"org.apache.flink.api.common.typeinfo.TypeHint"}, edits);
}

std::vector<TextEdit> referStatically(const Trail& code, const HelperUse& use,
                                      std::string_view name, std::string_view callee,
                                      std::span<const std::string> arguments) {
  const Node& reference = *use.node;
  const std::string_view holder = use.holder->text;
  if (arguments.empty() && !holder.empty() && holder != kSnippetClass)
    return {code.replace(reference.begin, reference.end, concat({holder, "::", name}))};
  if (use.methods.size() > 1)
    throw Obstacle{Message("advice.outer.overloaded", {{"name", reference.text}})};
  const Node& around = code.memberOf(code.enclosingClass().last());
  std::vector<std::string> parameters;
  for (const Node& parameter : MethodSyntax(*use.methods[0].node).parameters) {
    const bool isTaken = declaresVariable(around, parameter.text) ||
                         std::ranges::count(arguments, parameter.text) > 0;
    parameters.push_back(isTaken ? code.freshName("the", parameter.text)
                                 : std::string(parameter.text));
  }
  const std::string head =
      parameters.size() == 1 ? parameters[0] : concat({"(", join(parameters, ", "), ")"});
  std::vector edits{code.replace(
      reference.begin, reference.end,
      concat({head, " -> ", callee, "(", join(followedBy(parameters, arguments), ", "), ")"}))};
  if (&reference == &code.last()) stateResultType(code, use.methods[0], edits);
  return edits;
}

}  // namespace

bool mustStay(SourceClasses& classes, const Trail& method, bool takesValues,
              std::span<const Node* const> rewritten) {
  const Node& node = method.last();
  const ClassSyntax owner(method.enclosingClass().last());
  const bool mayOverride = !node.has(kPrivate) && (owner.superclass || !owner.interfaces.empty());
  const bool isOverride =
      std::ranges::count(MethodSyntax(node).annotations, "Override", &Node::text) > 0;
  if (mayOverride || isOverride || (takesValues && accessOf(method) == "protected ")) return true;
  // A call of it still compiles once it is static, but not a reference through an object.
  return std::ranges::any_of(classes.filesWith(node.text, method), [&](const Trail& file) {
    return anyNode(file.root(), [&](const Node& other) {
      return (other.is(Syntax::MethodRef) || (takesValues && other.is(Syntax::Call))) &&
             other.text == node.text && std::ranges::count(rewritten, &other) == 0;
    });
  });
}

bool forwardsToTwin(const Trail& method, std::span<const OuterValue> values) {
  const MethodSyntax syntax(method.last());
  if (syntax.body.size() != 1 || values.empty()) return false;
  const Node& statement = syntax.body.children.front();
  if (!statement.is(Syntax::Return) && !statement.is(Syntax::Expression)) return false;
  const Node& call = operandOf(statement);
  std::vector<std::string> arguments = namesOf(syntax.parameters);
  for (const OuterValue& value : values) arguments.push_back(readAt(method, value));
  return call.is(Syntax::Call) && call.text == syntax.node.text &&
         method.texts(call.children) == arguments &&
         std::ranges::any_of(method.parent().children, [&](const Node& twin) {
           return twin.is(Syntax::Method) && twin.text == call.text && twin.has(kStatic) &&
                  MethodSyntax(twin).parameters.size() == call.size() &&
                  (!twin.has(kPrivate) || syntax.node.has(kPrivate));
         });
}

std::vector<TextEdit> makeMethodStatic(const Trail& method, const StaticForm& form) {
  const Node& node = method.last();
  if (isVarargs(node) && !form.values.empty())
    throw Obstacle{Message("advice.outer.overloaded", {{"name", node.text}})};
  if (form.isTwin) return addTwin(method, form);
  std::vector edits{method.replace(signatureStart(method), node.anchor, staticHead(method, form))};
  if (!form.values.empty())
    edits.push_back(
        method.append(parameterListOf(node), parametersFor(form.values, form.parameterNames)));
  for (const TextEdit& edit : form.bodyEdits) {
    if (node.begin < edit.location.begin && edit.location.end < node.end) edits.push_back(edit);
  }
  return edits;
}

std::vector<TextEdit> callStatically(const Trail& code, const HelperUse& use, std::string_view name,
                                     std::span<const std::string> arguments) {
  const Node& call = *use.node;
  // `Outer.this` may be there because the code has a method of that name.
  const std::string_view qualifier = use.receiver != nullptr ? use.receiver->text : "";
  const std::string callee = concat({qualifier, qualifier.empty() ? "" : ".", name});
  if (call.is(Syntax::MethodRef)) return referStatically(code, use, name, callee, arguments);
  std::vector<TextEdit> edits;
  const uint32_t begin = (use.receiver != nullptr ? *use.receiver : call).begin;
  if (code.text(begin, call.anchor) != callee)
    edits.push_back(code.replace(begin, call.anchor, callee));
  if (!arguments.empty()) edits.push_back(code.append(call, arguments));
  return edits;
}

std::vector<std::string> parametersFor(std::span<const OuterValue> values,
                                       std::span<const std::string> names) {
  std::vector<std::string> parameters;
  parameters.reserve(values.size());
  for (size_t i = 0; i < values.size(); ++i)
    parameters.push_back(concat({values[i].type.spell(values[i].type.last()), " ", names[i]}));
  return parameters;
}

}  // namespace joblens::java
