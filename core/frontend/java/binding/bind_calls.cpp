#include <algorithm>

#include "base/text.h"
#include "classes/overloads.h"
#include "frontend/java/binding/binder.h"

namespace joblens::java {
namespace {

// javac looks at an argument whose type may depend on its target only after the receiver and the
// other arguments, which shows in the numbers of anonymous classes.
bool isDeferredArgument(const Node& argument) {
  const Node& last = argument.is(Syntax::Chain) ? argument.children.back() : argument;
  switch (last.kind) {
    case Syntax::Lambda:
    case Syntax::MethodRef:
    case Syntax::Parentheses:
    case Syntax::Conditional:
    case Syntax::Switch:
      return true;
    case Syntax::Call:
      return !last.has(kTypeArguments);
    default:
      return last.is(Syntax::New) && last.has(kDiamond);
  }
}

// As in `java.util.List`: lower-case names that lead to a capitalised one.
bool startsWithPackage(std::span<const Node> links) {
  for (size_t i = 1; i < links.size() && links[i].is(Syntax::Member); ++i) {
    const std::string_view name = links[i].text;
    if (!name.empty() && name[0] >= 'A' && name[0] <= 'Z') return true;
  }
  return false;
}

}  // namespace

Type Binder::chain(const Node& node, bool mayBeClass) {
  using Meaning = Binding::Meaning;
  const std::span<const Node> links = node.is(Syntax::Chain) ? node.children : std::span(&node, 1);
  for (size_t i = links.size(); i-- > 1;) {
    if (links[i].is(Syntax::Call)) arguments(links[i], links[i].children, false);
  }
  std::string qualifier;
  bool isPlainName = true;
  for (size_t i = 0; i < links.size(); ++i) {
    const Node& link = links[i];
    const Node* before = i > 0 ? &links[i - 1] : nullptr;
    Binding& binding = bindingOf(link);
    if (link.is(Syntax::Name)) {
      binding.type = name(link, mayBeClass || links.size() > 1);
      if (binding.is(Meaning::Undeclared) && startsWithPackage(links))
        binding.meaning = Meaning::Package;
      if (binding.is(Meaning::Package)) qualifier = link.text;
    } else if (link.is(Syntax::Call)) {
      binding.type = call(link, before);
      if (link.has(kTypeArguments)) {
        binding.type.arguments =
            declarations_.resolveTypes(unit_.tree->typeArguments.at(link.index).children, scope());
      }
    } else if (link.is(Syntax::New)) {
      binding.type = creation(link, before != nullptr ? &bindingOf(*before).type : nullptr);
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

void Binder::arguments(const Node& call, std::span<const Node> list, bool deferred) {
  std::vector<Type>& types = bindingOf(call).argumentTypes;
  types.resize(list.size());
  for (size_t i = 0; i < list.size(); ++i) {
    if (isDeferredArgument(list[i]) == deferred) types[i] = expression(list[i]);
  }
}

Type Binder::call(const Node& node, const Node* receiver) {
  using Meaning = Binding::Meaning;
  if (receiver == nullptr) arguments(node, node.children, false);
  arguments(node, node.children, true);
  if (receiver == nullptr) return unqualifiedCall(node);
  const Binding& left = bindingOf(*receiver);
  if (left.is(Meaning::Class)) {
    return resolveCall(
        node, declarations_.namesakeThatTakes(left.owner, node.text, bindingOf(node).argumentTypes),
        Meaning::StaticCall);
  }
  const Type type =
      resolveCall(node, left.type.dimensions == 0 ? left.type.base : ClassId(),
                  receiver->is(Syntax::Super) ? Meaning::SuperCall : Meaning::VirtualCall);
  const ClassId held = jvm::heldClass(left.type);
  const bool givesElement = type.is(Type::Form::Vague) && left.type.base && held &&
                            classes_[left.type.base].name.starts_with("java.util.") &&
                            isOneOf(node.text, {"get", "getOrDefault", "getValue", "next", "orElse",
                                                "peek", "poll", "pop"});
  return givesElement ? typeOf(held) : type;
}

bool Binder::hasMethod(ClassId owner, std::string_view methodName) {
  return !classes_.userMethods(owner, methodName).empty() ||
         !classes_.libraryMethods(owner, methodName).empty();
}

Type Binder::unqualifiedCall(const Node& node) {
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
      return resolveCall(node, imported, Meaning::StaticCall);
    const ClassId super = classes_[here().owner->id].superclass;
    const bool mayInherit =
        hasSelf() && super &&
        (classes_[super].name != "java.lang.Object" || classes_.unknownAncestor(here().owner->id));
    if (!mayInherit)
      return resolveCall(node, classes_.require(kUndeclaredClass), Meaning::StaticCall);
    info = here().owner;
  }
  const bool lacksSelf = binding.access.hops == 0 && here().isStatic;
  const Type type =
      resolveCall(node, info->id, lacksSelf ? Meaning::StaticCall : Meaning::VirtualCall);
  binding.onSelf = binding.is(Meaning::VirtualCall);
  if (binding.onSelf) useSelf(unit_.location(node));
  return type;
}

Type Binder::resolveCall(const Node& node, ClassId owner, Binding::Meaning meaning) {
  Binding& binding = bindingOf(node);
  binding.meaning = meaning;
  binding.owner = owner;
  const std::vector<Type>& given = binding.argumentTypes;
  size_t compared = 0;
  const jvm::Overload own = jvm::chooseUserOverload(classes_, owner, node.text, given, compared);
  declarations_.spend(compared, unit_.location(node));
  const jvm::Method* inherited =
      own.applies ? nullptr : jvm::chooseLibraryOverload(classes_, owner, node.text, given);
  const jvm::Method* method = inherited != nullptr ? inherited : own.method;
  if (method == nullptr) return {};
  if (method->isStatic) binding.meaning = Binding::Meaning::StaticCall;
  if (inherited != nullptr) {
    const auto isVague = [](const Type& type) { return type.is(Type::Form::Vague); };
    if (std::ranges::none_of(given, isVague)) binding.method = inherited;
    return jvm::typeNamed(classes_, inherited->returns);
  }
  if (!own.isGuess) binding.method = method;
  Type returns = classes_.signatureOf(*method).returns;
  if (own.isGuess || returns.is(Type::Form::Variable)) returns.form = Type::Form::Vague;
  return returns;
}

Type Binder::creation(const Node& node, const Type* outer) {
  const NewSyntax syntax(node);
  Binding& binding = bindingOf(node);
  const ClassId inOuter = outer != nullptr && outer->base
                              ? declarations_.findMemberClass(outer->base, syntax.type.text)
                              : ClassId();
  Type type = inOuter ? typeOf(inOuter) : resolve(syntax.type);
  if (!type.base) type = jvm::typeNamed(classes_, "java.lang.Object");
  arguments(node, syntax.arguments, false);
  if (syntax.body) type.base = anonymousClass(syntax.body, type, node);
  arguments(node, syntax.arguments, true);
  binding.owner = type.base =
      declarations_.namesakeThatTakes(type.base, jvm::kConstructor, binding.argumentTypes);
  prepareCreation(binding, unit_.location(node), outer != nullptr);
  return type;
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
