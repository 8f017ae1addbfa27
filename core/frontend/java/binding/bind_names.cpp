#include <algorithm>

#include "base/text.h"
#include "frontend/java/binding/binder.h"

namespace joblens::java {
namespace {

// `Client` or `JSON`, but not `client`. MAX_SIZE is taken for a constant.
bool looksLikeClass(std::string_view name) {
  return !name.empty() && name[0] >= 'A' && name[0] <= 'Z' && !contains(name, "_");
}

}  // namespace

Type Binder::name(const Node& node, bool mayBeClass) {
  using Meaning = Binding::Meaning;
  Binding& binding = bindingOf(node);
  const Location location = unit_.location(node);
  const auto named = locals_.find(node.text);
  const Local* local =
      named == locals_.end() || named->second.empty() ? nullptr : named->second.back();
  // A field of a class between here and the local's declaration hides the local.
  const ClassInfo* declaring = local != nullptr ? contexts_[local->level].owner : nullptr;
  uint32_t hops = 0;
  for (ClassInfo* info = here().owner; info != nullptr && info != declaring;
       info = info->enclosing, ++hops) {
    const FieldId id = declarations_.fieldNamed(info->id, node.text);
    if (!id || (classes_[id].isPrivate && classes_[id].owner != info->id)) continue;
    const Type type = field(node, id, Meaning::OwnField, jvm::selfType(classes_, info->id));
    binding.access.hops = hops;
    // A lambda takes `this` even for a constant, whose value it never loads.
    if (!classes_[id].isStatic) useSelf(location);
    return type;
  }
  if (local != nullptr) {
    if (local->constant) return constant(node, *local->constant);
    binding.access = reach(*local, location);
    binding.meaning = binding.access.field ? Meaning::OwnField : Meaning::Local;
    return local->type;
  }
  if (const ClassId owner = importedFrom(node.text, false)) return staticMember(node, owner);
  if (mayBeClass && (looksLikeClass(node.text) || declarations_.findClass(node.text, scope()))) {
    binding.meaning = Meaning::Class;
    binding.owner = declarations_.resolveClass(node.text, scope(), location);
    return typeOf(binding.owner);
  }
  binding.meaning = Meaning::Undeclared;
  return {};
}

Type Binder::self(const Node& node) {
  uint32_t hops = 0;
  const ClassInfo* info = here().owner;
  const std::string_view qualifier = afterLast(node.text, ".");
  for (; info != nullptr && !qualifier.empty() && info->node->text != qualifier;
       info = info->enclosing)
    ++hops;
  // `Interface.super` names no enclosing class.
  const ClassId type = info == nullptr
                           ? declarations_.resolveClass(node.text, scope(), unit_.location(node))
                       : node.is(Syntax::Super) ? classes_[info->id].superclass
                                                : info->id;
  bindingOf(node).access.hops = info == nullptr ? 0 : hops;
  useSelf(unit_.location(node));
  const Type own = jvm::selfType(classes_, info != nullptr ? info->id : here().owner->id);
  return jvm::viewAs(classes_, own, type).value_or(typeOf(type));
}

Type Binder::member(const Node& node, const Binding& left, std::string_view qualifier) {
  using Meaning = Binding::Meaning;
  Binding& binding = bindingOf(node);
  if (left.is(Meaning::Package)) {
    binding.meaning = looksLikeClass(node.text) ? Meaning::Class : Meaning::Package;
    if (binding.is(Meaning::Class)) {
      const ClassId found = declarations_.findQualified(qualifier, unit_);
      binding.owner = found ? declarations_.mention(found, unit_.location(node))
                            : classes_.require(qualifier, unit_.location(node));
    }
    return typeOf(binding.owner);
  }
  if (left.is(Meaning::Class)) {
    if (declarations_.fieldNamed(left.owner, node.text)) return staticMember(node, left.owner);
    binding.owner = declarations_.findMemberClass(left.owner, node.text);
    if (!binding.owner && (!looksLikeClass(node.text) || toUpper(node.text) == node.text))
      return staticMember(node, left.owner);
    if (!binding.owner)
      binding.owner = classes_.require(concat({classes_[left.owner].name, "$", node.text}),
                                       unit_.location(node));
    binding.meaning = Meaning::Class;
    return typeOf(declarations_.mention(binding.owner, unit_.location(node)));
  }
  binding.meaning = Meaning::Member;
  if (left.type.dimensions > 0) return typeOf(Kind::Int);
  const FieldId id = declarations_.fieldNamed(left.type.base, node.text);
  if (!id) return {};
  return field(node, id, Meaning::Member, left.type);
}

Type Binder::field(const Node& node, FieldId id, Binding::Meaning meaning, const Type& holder) {
  Binding& binding = bindingOf(node);
  const jvm::Field& facts = classes_[id];
  FieldInfo* info = declarations_.infoOf(id);
  const Type& declared = classes_.genericTypeOf(id);
  const Type type =
      facts.isStatic ? declared : jvm::memberType(classes_, holder, facts.owner, declared);
  if (info != nullptr) {
    if (const std::optional<Value> known = constantOf(*info)) return constant(node, *known);
  } else if (facts.isStatic && facts.isFinal && type.is(Type::Form::Primitive) &&
             classes_[facts.owner].loader == nullptr) {
    const Value known = runtime_.model->staticField(facts.owner, facts.name, unit_.location(node));
    if (known.isNumber() && !known.basis) return constant(node, known);
  }
  binding.meaning = !facts.isStatic   ? meaning
                    : info != nullptr ? Binding::Meaning::StaticField
                                      : Binding::Meaning::LibraryStatic;
  binding.access.field = id;
  binding.owner = facts.owner;
  return type;
}

Type Binder::staticMember(const Node& node, ClassId owner) {
  const FieldId id = declarations_.fieldNamed(owner, node.text);
  if (id && classes_[id].isStatic) return field(node, id, Binding::Meaning::StaticField);
  Binding& binding = bindingOf(node);
  binding.meaning = Binding::Meaning::LibraryStatic;
  binding.owner = owner;
  return classes_[owner].kind == jvm::ClassKind::Enum ? typeOf(owner) : Type();
}

// The class that a static import takes a member from.
ClassId Binder::importedFrom(std::string_view memberName, bool isMethod) {
  ClassId fromWildcard;
  declarations_.spend(unit_.imports.size() / 16, {unit_.file});
  for (const Node* import : unit_.imports) {
    const bool isWildcard = import->has(kWildcard);
    if (!import->has(kStatic) ||
        (isWildcard ? static_cast<bool>(fromWildcard) : afterLast(import->text, ".") != memberName))
      continue;
    declarations_.spend(4, unit_.location(*import));
    const std::string_view ownerName =
        isWildcard ? import->text : import->text.substr(0, import->text.rfind('.'));
    const ClassId owner = declarations_.resolveClass(ownerName, scope(), unit_.location(*import));
    const bool isThere = isMethod ? hasMethod(owner, memberName)
                                  : static_cast<bool>(declarations_.fieldNamed(owner, memberName));
    if (!isWildcard && (isThere || !declarations_.findMemberClass(owner, memberName))) return owner;
    if (isThere) fromWildcard = owner;
  }
  return fromWildcard;
}

}  // namespace joblens::java
