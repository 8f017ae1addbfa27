#include <algorithm>

#include "base/text.h"
#include "classes/overloads.h"
#include "frontend/java/binding/binder.h"

namespace joblens::java {
namespace {

// As in `java.util.List`: lower-case names that lead to a capitalised one.
bool startsWithPackage(std::span<const Node> links) {
  for (size_t i = 1; i < links.size() && links[i].is(Syntax::Member); ++i) {
    const std::string_view name = links[i].text;
    if (!name.empty() && name[0] >= 'A' && name[0] <= 'Z') return true;
  }
  return false;
}

}  // namespace

Type Binder::chain(const Node& node, const Type& target, bool mayBeClass) {
  using Meaning = Binding::Meaning;
  const std::span<const Node> links = node.is(Syntax::Chain) ? node.children : std::span(&node, 1);
  for (size_t i = links.size(); i-- > 1;) {
    if (links[i].is(Syntax::Call)) plainArguments(links[i], links[i].children);
  }
  std::string qualifier;
  bool isPlainName = true;
  for (size_t i = 0; i < links.size(); ++i) {
    const Node& link = links[i];
    const Node* before = i > 0 ? &links[i - 1] : nullptr;
    const Type& expected = i + 1 == links.size() ? target : Type();
    Binding& binding = bindingOf(link);
    if (link.is(Syntax::Name)) {
      binding.type = name(link, mayBeClass || links.size() > 1);
      if (binding.is(Meaning::Undeclared) && startsWithPackage(links))
        binding.meaning = Meaning::Package;
      if (binding.is(Meaning::Package)) qualifier = link.text;
    } else if (link.is(Syntax::Call)) {
      binding.type = call(link, before, expected);
    } else if (link.is(Syntax::New)) {
      binding.type =
          creation(link, before != nullptr ? &bindingOf(*before).type : nullptr, expected);
    } else if (before == nullptr) {
      expression(link);
    } else if (link.is(Syntax::Member)) {
      if (bindingOf(*before).is(Meaning::Package)) qualifier += concat({".", link.text});
      binding.type = member(link, bindingOf(*before), qualifier);
    } else {
      expression(operandOf(link));
      const Type& array = bindingOf(*before).type;
      binding.type = array.dimensions > 0 ? array.element() : Type();
    }
    if (i + 1 < links.size())
      isPlainName = isPlainName && (binding.is(Meaning::Class) || binding.is(Meaning::Package));
  }
  const Binding& last = bindingOf(links.back());
  return isPlainName && last.is(Meaning::Constant) ? constant(node, last.constant) : last.type;
}

Type Binder::call(const Node& node, const Node* receiver, const Type& target) {
  using Meaning = Binding::Meaning;
  if (receiver == nullptr) {
    plainArguments(node, node.children);
    return unqualifiedCall(node, target);
  }
  const Binding& left = bindingOf(*receiver);
  if (left.is(Meaning::Class))
    return resolveCall(node, typeOf(left.owner), Meaning::StaticCall, target);
  const Type type =
      resolveCall(node, left.type.dimensions == 0 ? left.type : Type(),
                  receiver->is(Syntax::Super) ? Meaning::SuperCall : Meaning::VirtualCall, target);
  return left.type.dimensions > 0 && node.text == "clone" ? left.type : type;
}

bool Binder::hasMethod(ClassId owner, std::string_view methodName) {
  return !classes_.userMethods(owner, methodName).empty() ||
         !classes_.libraryMethods(owner, methodName).empty();
}

Type Binder::unqualifiedCall(const Node& node, const Type& target) {
  using Meaning = Binding::Meaning;
  Binding& binding = bindingOf(node);
  const auto declares = [&](const ClassInfo& info) {
    const auto isInherited = [&](const jvm::Method* method) {
      return !method->isPrivate || method->owner == info.id;
    };
    return std::ranges::any_of(classes_.userMethods(info.id, node.text), isInherited) ||
           !classes_.libraryMethods(info.id, node.text).empty() ||
           isOneOf(node.text, {"getClass", "hashCode", "toString", "equals"});
  };
  ClassInfo* info = here().owner;
  for (; info != nullptr && !declares(*info); info = info->enclosing) ++binding.access.hops;
  if (info == nullptr) {
    binding.access.hops = 0;
    if (const ClassId imported = importedFrom(node.text, true))
      return resolveCall(node, typeOf(imported), Meaning::StaticCall, target);
    const ClassId super = classes_[here().owner->id].superclass;
    const bool mayInherit =
        hasSelf() && super &&
        (classes_[super].name != "java.lang.Object" || classes_.unknownAncestor(here().owner->id));
    if (!mayInherit)
      return resolveCall(node, typeOf(classes_.require(kUndeclaredClass)), Meaning::StaticCall,
                         target);
    info = here().owner;
  }
  const bool lacksSelf = binding.access.hops == 0 && here().isStatic;
  const Type type = resolveCall(node, jvm::selfType(classes_, info->id),
                                lacksSelf ? Meaning::StaticCall : Meaning::VirtualCall, target);
  binding.onSelf = binding.is(Meaning::VirtualCall);
  if (binding.onSelf) useSelf(unit_.location(node));
  return type;
}

Type Binder::resolveCall(const Node& node, const Type& receiver, Binding::Meaning meaning,
                         const Type& target) {
  Binding& binding = bindingOf(node);
  const std::vector<Type>& given = binding.argumentTypes;
  const std::vector<Type>* stated =
      node.has(kTypeArguments)
          ? declarations_.resolveTypes(unit_.tree->typeArguments.at(node.index).children, scope())
          : nullptr;
  CallShape shape{receiver.base, node.text, receiver, target, unit_.location(node)};
  if (stated != nullptr) shape.typeArguments = *stated;
  deferredArguments(node, node.children, shape);
  if (meaning == Binding::Meaning::StaticCall)
    shape.owner = declarations_.namesakeThatTakes(shape.owner, node.text, given);
  const Callee callee = chooseCallee(shape, given);
  binding.meaning =
      callee.method != nullptr && callee.method->isStatic ? Binding::Meaning::StaticCall : meaning;
  binding.owner = shape.owner;
  if (callee.isFixed) binding.method = callee.method;
  Type type = resultOfCall(shape, callee, node.children, given);
  // Every value has these, whatever else is known of it.
  if (callee.method == nullptr && given.empty() && isOneOf(node.text, {"hashCode", "toString"}))
    type = typeOf(node.text == "hashCode" ? Kind::Int : Kind::String);
  // Whatever an unknown method gives is taken to hold the stated types.
  if (stated != nullptr && type.is(Type::Form::Vague)) type.arguments = stated;
  return type;
}

Type Binder::creation(const Node& node, const Type* outer, const Type& target) {
  const NewSyntax syntax(node);
  Binding& binding = bindingOf(node);
  const ClassId inOuter = outer != nullptr && outer->base
                              ? declarations_.findMemberClass(outer->base, syntax.type.text)
                              : ClassId();
  Type type = inOuter ? withVagueArguments(typeOf(inOuter)) : resolve(syntax.type);
  if (!type.base) type = jvm::typeNamed(classes_, "java.lang.Object");
  plainArguments(node, syntax.arguments);
  ClassId anonymous;
  if (syntax.body) {
    if (node.has(kDiamond)) type = diamondFor(type.base, target);
    anonymous = anonymousClass(syntax.body, type, node);
  }
  type = construction(node, syntax.arguments, type, target);
  if (anonymous) type = typeOf(anonymous);
  binding.owner = type.base =
      declarations_.namesakeThatTakes(type.base, jvm::kConstructor, binding.argumentTypes);
  prepareCreation(binding, unit_.location(node), outer != nullptr);
  return type;
}

Type Binder::diamondFor(ClassId type, const Type& target) {
  jvm::Inference inference(classes_, type, {}, {}, true);
  const Type declared = jvm::selfType(classes_, type);
  inference.use(declared, target);
  return inference.settled(declared);
}

Type Binder::construction(const Node& node, NodeSpan list, const Type& type, const Type& target) {
  const bool hasDiamond = node.is(Syntax::New) && node.has(kDiamond) && jvm::isRaw(classes_, type);
  const CallShape shape{type.base, jvm::kConstructor, type, target, unit_.location(node),
                        {},        hasDiamond};
  deferredArguments(node, list, shape);
  if (!hasDiamond && std::ranges::none_of(list, isDeferredArgument)) return type;
  const std::vector<Type>& given = bindingOf(node).argumentTypes;
  const Callee callee = chooseCallee(shape, given);
  const Type made = resultOfCall(shape, callee, list, given);
  if (!hasDiamond) return type;
  const bool isInferred = made.base == type.base && made.arguments != nullptr;
  return isInferred ? made : diamondFor(type.base, target);
}

ClassId Binder::anonymousClass(const Node& body, const Type& base, const Node& creation) {
  ClassInfo& info = declarations_.declareLocal(scope(), body, hasSelf(), base.base);
  classes_[info.id].location = unit_.location(creation);
  classes_[info.id].genericSupertypes = {base};
  bindClass(info);
  return info.id;
}

// Finds the outer object and the captured locals that a new object of `binding.owner` needs.
void Binder::prepareCreation(Binding& binding, Location location, bool hasExplicitOuter) {
  ClassInfo* info = declarations_.infoOf(binding.owner);
  if (info == nullptr) return;
  const bool isAnonymous = classes_[info->id].isAnonymous;
  if (info->hasOuter && (isAnonymous || !hasExplicitOuter)) {
    binding.onSelf = true;
    binding.access.hops = hopsTo(info->enclosing->id, info->isLocal);
    useSelf(location);
  }
  const ClassInfo* base = declarations_.infoOf(classes_[info->id].superclass);
  if (isAnonymous && base != nullptr && base->hasOuter && hasSelf() && !hasExplicitOuter)
    binding.superOuterHops = hopsTo(base->enclosing->id, base->isLocal);
  if (!info->isLocal) return;
  if (info->binding != ClassInfo::Binding::Done) {
    binding.copiesCaptures = true;
    return useSelf(location);
  }
  for (size_t i = 0; i < info->captures.size(); ++i) {
    const Capture capture = info->captures[i];
    binding.captured.emplace_back(capture.local,
                                  reach(*capture.local, isAnonymous ? capture.firstUse : location));
  }
}

}  // namespace joblens::java
