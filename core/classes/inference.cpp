#include "classes/inference.h"

#include <algorithm>

namespace joblens::jvm {
namespace {

using Form = Type::Form;
using Wildcard = Type::Wildcard;

Type withoutWildcard(Type type) {
  type.wildcard = Wildcard::No;
  return type;
}

// Takes the dimensions that `declared` has off both. False where `given` has fewer.
bool stripArrays(Type& given, Type& declared) {
  if (given.dimensions < declared.dimensions) return false;
  given.dimensions -= declared.dimensions;
  declared.dimensions = 0;
  return true;
}

}  // namespace

Inference::Inference(Classes& classes, ClassId owner, const Signature& signature,
                     const Type& receiver, bool infersClass)
    : classes_(classes) {
  for (const TypeParameter& own : signature.typeParameters) variables_.push_back({own.name});
  bounds_.resize(variables_.size());
  const std::vector<TypeParameter>& inherited = classes.withGenerics(owner).typeParameters;
  if (inherited.empty()) return;
  const Type view = infersClass ? Type() : viewAs(classes, receiver, owner).value_or(Type());
  hasRawReceiver_ = isRaw(classes, view);
  for (size_t i = 0; i < inherited.size(); ++i) {
    variables_.push_back({inherited[i].name});
    Bounds& bounds = bounds_.emplace_back();
    if (i < view.typeArguments().size() && view.typeArguments()[i].base) {
      bounds.exact = view.typeArguments()[i];
    } else {
      bounds.isBlurred = !infersClass;
    }
  }
}

void Inference::state(std::span<const Type> typeArguments) {
  for (size_t i = 0; i < typeArguments.size() && i < bounds_.size(); ++i)
    bounds_[i].exact = typeArguments[i];
}

Inference::Bounds* Inference::boundsOf(const Type& declared) {
  if (!declared.is(Form::Variable)) return nullptr;
  const auto found = std::ranges::find(variables_, declared.variable, &TypeParameter::name);
  return found != variables_.end() ? &bounds_[static_cast<size_t>(found - variables_.begin())]
                                   : nullptr;
}

void Inference::blur(const Type& declared) {
  if (Bounds* bounds = boundsOf(declared)) bounds->isBlurred = true;
  for (const Type& argument : declared.typeArguments()) blur(argument);
}

void Inference::pass(const Type& given, const Type& declared) {
  Type from = boxed(upperBound(classes_, given));
  Type to = withoutWildcard(declared);
  if (from.is(Form::Null) || from.is(Form::Function)) return;
  if (!from.base || !stripArrays(from, to)) return blur(to);
  if (Bounds* bounds = boundsOf(to)) return bounds->lower.push_back(from);
  if (to.arguments == nullptr) return;
  const std::optional<Type> view = viewAs(classes_, from, to.base);
  if (view && isRaw(classes_, *view)) hasRawArgument_ = true;
  if (!view || view->typeArguments().size() != to.arguments->size()) return blur(to);
  for (size_t i = 0; i < to.arguments->size(); ++i) {
    const Type& own = view->typeArguments()[i];
    const Type& wanted = to.typeArguments()[i];
    if (wanted.wildcard == Wildcard::Extends) {
      pass(own, wanted);
    } else if (wanted.wildcard == Wildcard::Super) {
      use(withoutWildcard(wanted), withoutWildcard(own));
    } else {
      equate(own, wanted);
    }
  }
}

void Inference::use(const Type& declared, const Type& wanted) {
  Type from = declared;
  Type to = boxed(wanted);
  if (!to.base || to.is(Form::Vague) || !stripArrays(to, from)) return;
  if (Bounds* bounds = boundsOf(from)) {
    if (!bounds->upper) bounds->upper = to;
    return;
  }
  const std::optional<Type> view = to.arguments != nullptr && from.arguments != nullptr
                                       ? viewAs(classes_, from, to.base)
                                       : std::nullopt;
  if (!view || view->typeArguments().size() != to.arguments->size()) return;
  for (size_t i = 0; i < to.arguments->size(); ++i) {
    const Type& own = view->typeArguments()[i];
    const Type& target = to.typeArguments()[i];
    if (!target.base) continue;
    if (target.wildcard == Wildcard::Extends) {
      use(withoutWildcard(own), withoutWildcard(target));
    } else if (target.wildcard == Wildcard::Super) {
      pass(withoutWildcard(target), own);
    } else {
      equate(target, own);
    }
  }
}

void Inference::equate(const Type& given, const Type& declared) {
  Type from = given;
  Type to = declared;
  if (!from.base || from.is(Form::Vague) || !stripArrays(from, to)) return blur(to);
  if (Bounds* bounds = boundsOf(to)) {
    if (!bounds->exact) bounds->exact = boxed(from);
    return;
  }
  if (from.base != to.base || from.typeArguments().size() != to.typeArguments().size())
    return blur(to);
  for (size_t i = 0; i < to.typeArguments().size(); ++i)
    equate(from.typeArguments()[i], to.typeArguments()[i]);
}

Type Inference::valueOf(const Bounds& bounds, bool isFinal) const {
  if (bounds.exact) return *bounds.exact;
  if (!isFinal || bounds.isBlurred) return {};
  if (!bounds.lower.empty()) return commonSupertype(classes_, bounds.lower);
  return bounds.upper.value_or(Type());
}

Type Inference::instantiate(const Type& declared, bool isFinal) const {
  if (hasRawReceiver_) return erasure(declared);
  if (declared.arguments == nullptr && !declared.is(Form::Variable)) return declared;
  std::vector<Type> values;
  for (const Bounds& bounds : bounds_) values.push_back(valueOf(bounds, isFinal));
  return substitute(classes_, declared, variables_, values);
}

Type Inference::result(const Type& declared) const {
  return hasRawArgument_ ? erasure(declared) : upperBound(classes_, solved(declared));
}

}  // namespace joblens::jvm
