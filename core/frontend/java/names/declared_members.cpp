// Gives the input's classes their fields and methods, as the class model describes them.

#include <algorithm>
#include <ranges>

#include "base/text.h"
#include "frontend/java/names/declarations.h"
#include "frontend/java/names/generated.h"

namespace joblens::java {
namespace {

std::string outerFieldName(const ClassInfo& info) {
  int depth = 0;
  for (const ClassInfo* outer = info.enclosing; outer->hasOuter; outer = outer->enclosing) ++depth;
  return "this$" + std::to_string(depth);
}

}  // namespace

NodeSpan parametersOf(const ClassInfo& owner, const Node& method) {
  return method.has(kCompact) ? ClassSyntax(*owner.node).components
                              : MethodSyntax(method).parameters;
}

ClassInfo& Declarations::complete(ClassInfo& info) {
  if (info.isComplete) return info;
  // Lombok may have members to add to it.
  if (info.enclosing != nullptr && !info.isLocal && hasBuilder(*info.enclosing))
    complete(*info.enclosing);
  const std::vector<ClassId> types = supertypesSoFar(info.id);
  // Supertypes first, since a generated member can depend on theirs.
  for (auto type = types.rbegin(); type != types.rend(); ++type) {
    ClassInfo* next = infoOf(*type);
    if (next == nullptr || next->isComplete) continue;
    next->isComplete = true;
    describeHeader(*next);
    addMembers(*next);
  }
  return info;
}

void Declarations::describeHeader(ClassInfo& info) {
  const ClassSyntax syntax(*info.node);
  const TypeScope scope{&info};
  jvm::Class& type = classes[info.id];
  type.typeParameters = typeParameters(syntax.typeParameters, scope);
  type.annotations = annotations(syntax.annotations, scope);
  const auto add = [&](const Node& written, ClassId linked) {
    Type super = jvm::typeOf(classes, linked);
    super.arguments = resolveTypes(written.children, scope);
    type.genericSupertypes.push_back(super);
  };
  if (syntax.superclass && type.superclass) add(syntax.superclass, type.superclass);
  // A cycle in broken input leaves one out.
  if (syntax.interfaces.size() != type.interfaces.size()) return;
  for (size_t i = 0; i < syntax.interfaces.size(); ++i)
    add(syntax.interfaces[i], type.interfaces[i]);
}

void Declarations::addMembers(ClassInfo& info) {
  for (const Node& component : ClassSyntax(*info.node).components)
    addVariable(info, component, kFinal | kPrivate);
  for (const Node& member : info.members()) {
    if (member.is(Syntax::EnumConstant)) addVariable(info, member, kStatic | kFinal | kPublic);
    if (member.is(Syntax::Variable))
      addVariable(info, member, member.flags | impliedFieldFlags(info, member, lombokConfig(info)));
    if (member.is(Syntax::Method)) addWrittenMethod(info, member);
  }
  addGeneratedMembers(*this, info);
  classes[info.id].hasDefaultConstructor =
      !info.hasOuter &&
      std::ranges::any_of(classes.ownMethods(info.id, jvm::kConstructor), [](const auto* method) {
        return method->parameters.empty() && !method->isPrivate;
      });
  if (!info.hasOuter) return;
  const jvm::Field outer{.name = outerFieldName(info),
                         .role = jvm::FieldRole::Outer,
                         .isFinal = true,
                         .location = classes[info.id].location};
  info.outerField = addField(info, outer, jvm::typeOf(classes, info.enclosing->id), nullptr).id;
}

void Declarations::addVariable(ClassInfo& info, const Node& node, uint32_t flags) {
  const TypeScope scope{&info};
  jvm::Field field{.name = std::string(node.text),
                   .isStatic = (flags & kStatic) != 0,
                   .isTransient = (flags & kTransient) != 0,
                   .isFinal = (flags & kFinal) != 0,
                   .isPrivate = (flags & kPrivate) != 0,
                   .isPublic = (flags & kPublic) != 0,
                   .isEnumConstant = node.is(Syntax::EnumConstant),
                   .location = info.unit().location(node)};
  Type type = jvm::typeOf(classes, info.id);
  if (!field.isEnumConstant) {
    const VariableSyntax variable(node);
    type = resolveType(variable.type, scope);
    field.annotations = annotations(variable.annotations, scope);
  }
  const Type held =
      isLazy(node) ? jvm::typeNamed(classes, "java.util.concurrent.atomic.AtomicReference") : type;
  addField(info, std::move(field), held, &node).valueType = type;
}

FieldInfo& Declarations::addField(ClassInfo& owner, jvm::Field field, const Type& type,
                                  const Node* node) {
  field.owner = owner.id;
  field.type = jvm::erasedName(classes, type);
  field.genericType = type;
  FieldInfo& info =
      owner.fields.emplace_back(FieldInfo{classes.addField(std::move(field)), &owner, node, type});
  return *(fieldsById_[info.id] = &info);
}

void Declarations::addWrittenMethod(ClassInfo& info, const Node& node) {
  const MethodSyntax syntax(node);
  const TypeScope scope{&info, &node};
  jvm::Method method{
      .name = node.text,
      .isStatic = node.has(kStatic) || (isUtilityClass(info) && node.text != jvm::kConstructor),
      .isAbstract = !syntax.body,
      .isPrivate = node.has(kPrivate),
      .isPublic = node.has(kPublic) || (info.node->has(kInterface) && !node.has(kPrivate)),
      .location = info.unit().location(node),
      .annotations = annotations(syntax.annotations, scope)};
  jvm::Signature signature{.typeParameters = typeParameters(syntax.typeParameters, scope),
                           .returns = resolveType(syntax.result, scope)};
  for (const Node& parameter : parametersOf(info, node)) {
    signature.parameters.push_back(resolveType(VariableSyntax(parameter).type, scope));
    method.parameterNames.push_back({parameter.text, info.unit().location(parameter)});
    method.parameterAnnotations.push_back(
        annotations(VariableSyntax(parameter).annotations, scope));
    method.isVarargs = parameter.has(kVarargs);
  }
  const MethodInfo& added =
      addMethod({.owner = &info, .node = &node}, std::move(method), std::move(signature));
  classes[info.id].hooks.note(*added.method);
}

MethodInfo& Declarations::addMethod(MethodInfo info, jvm::Method method, jvm::Signature signature) {
  method.owner = info.owner->id;
  info.method = &classes.addMethod(std::move(method), std::move(signature));
  MethodInfo& stored = info.owner->methods.emplace_back(std::move(info));
  return *(methods_[stored.method] = &stored);
}

std::vector<jvm::TypeParameter> Declarations::typeParameters(NodeSpan written,
                                                             const TypeScope& scope) {
  std::vector<jvm::TypeParameter> parameters;
  for (const Node& node : written) {
    jvm::TypeParameter& parameter = parameters.emplace_back(jvm::TypeParameter{node.text});
    if (const Node& bound = TypeParameterSyntax(node).bound)
      parameter.bounds.push_back(resolveType(bound, scope));
  }
  return parameters;
}

// One that stands inside another follows it in the list.
std::vector<jvm::Annotation> Declarations::annotations(NodeSpan written, const TypeScope& scope) {
  std::vector<jvm::Annotation> found;
  for (const Node& node : written) {
    const ClassId type = findClass(node.text, scope);
    std::vector<jvm::Annotation> inner;
    jvm::Annotation& annotation =
        found.emplace_back(jvm::Annotation{type ? classes[type].name : std::string(node.text)});
    for (const Node& argument : node.children) {
      const Node& given = operandOf(argument);
      for (const Node& value : given.is(Syntax::List) ? given.children : NodeSpan(&given, 1)) {
        if (value.is(Syntax::Annotation)) {
          std::ranges::move(annotations(NodeSpan(&value, 1), scope), std::back_inserter(inner));
          continue;
        }
        const Node& last = value.is(Syntax::Chain) ? value.children.back() : value;
        const bool isClass = value.is(Syntax::ClassLiteral);
        annotation.elements.push_back(
            {.name = std::string(argument.text),
             .text = std::string(last.text),
             .type = isClass ? resolveType(operandOf(value), scope) : Type(),
             .isLiteral =
                 isClass || (value.kind >= Syntax::Boolean && value.kind <= Syntax::String),
             .constantOwner = findConstantOwner(value, scope)});
      }
    }
    std::ranges::move(inner, std::back_inserter(found));
  }
  return found;
}

// Goes by syntax alone, since the classes may be getting their members just now.
ClassId Declarations::findConstantOwner(const Node& name, const TypeScope& scope) {
  if (name.is(Syntax::Chain)) {
    ClassId owner = name[0].is(Syntax::Name) ? findClass(name[0].text, scope) : ClassId();
    for (size_t i = 1; owner && i + 1 < name.size(); ++i)
      owner = findMemberClass(owner, name[i].text);
    return owner;
  }
  if (!name.is(Syntax::Name)) return {};
  for (const ClassInfo* info = scope.owner; info != nullptr; info = info->enclosing) {
    if (!info->findMembers(name.text).empty()) return info->id;
  }
  const Unit& unit = scope.owner->unit();
  for (const Node* import : unit.imports) {
    if (import->has(kStatic) && afterLast(import->text, ".") == name.text)
      return findQualified(import->text.substr(0, import->text.rfind('.')), unit);
  }
  return {};
}

FieldId Declarations::fieldNamed(ClassId type, std::string_view name) {
  if (!type) return {};
  for (const ClassId ancestor : classes.ancestors(type)) {
    classes.withMembers(ancestor);
    const FieldId id = classes.findOwnField(ancestor, name);
    if (id && (!classes[id].isPrivate || infoOf(ancestor) != nullptr)) return id;
  }
  return {};
}

FieldId Declarations::undeclaredField(std::string_view name) {
  const ClassId owner = classes.require(kUndeclaredClass);
  if (const FieldId known = classes.findOwnField(owner, name)) return known;
  return classes.addField({.name = std::string(name),
                           .owner = owner,
                           .type = "java.lang.Object",
                           .role = jvm::FieldRole::Undeclared,
                           .isStatic = true});
}

}  // namespace joblens::java
