#include "classes/generics.h"

#include <algorithm>

namespace joblens::jvm {
namespace {

using Form = Type::Form;

// A class such as `Nest<T> { Nest<Nest<T>> next(); }` makes types grow without end.
constexpr size_t kDeepestArguments = 12;

Type objectType(Classes& classes) { return typeOf(classes, classes.require("java.lang.Object")); }

bool isDeeperThan(const Type& type, size_t depth) {
  return std::ranges::any_of(type.typeArguments(), [&](const Type& argument) {
    return depth == 0 || isDeeperThan(argument, depth - 1);
  });
}

bool haveOneErasure(const Type& left, const Type& right) {
  return left.base == right.base && left.dimensions == right.dimensions && left.form == right.form;
}

// For two types of one erasure: the arguments on which they differ become Vague.
Type mergeArguments(Classes& classes, const Type& left, const Type& right) {
  if (left.arguments == right.arguments) return left;
  if (left.typeArguments().size() != right.typeArguments().size()) return erasure(left);
  std::vector<Type> merged;
  for (size_t i = 0; i < left.typeArguments().size(); ++i) {
    const Type& one = left.typeArguments()[i];
    const Type& other = right.typeArguments()[i];
    merged.push_back(haveOneErasure(one, other) ? mergeArguments(classes, one, other) : Type());
  }
  Type type = left;
  type.arguments = classes.keep(std::move(merged));
  return type;
}

// The erasure of javac's intersection type is its class, or else its one interface.
ClassId commonClass(Classes& classes, std::span<const Type> types) {
  std::vector<ClassId> shared = classes.ancestors(types[0].base);
  for (const Type& type : types) {
    if (classes.unknownAncestor(type.base)) return {};
    std::erase_if(shared, [&](ClassId id) {
      return !classes.inherits(type.base, id) || classes[id].name == "java.lang.Object";
    });
  }
  if (shared.empty()) return classes.require("java.lang.Object");
  const bool coversAll =
      std::ranges::all_of(shared, [&](ClassId id) { return classes.inherits(shared[0], id); });
  return coversAll || classes[shared[0]].kind != ClassKind::Interface ? shared[0] : ClassId();
}

}  // namespace

Type erasure(Type type) {
  if (type.is(Form::Variable)) type.form = Form::Exact;
  type.arguments = nullptr;
  type.variable = {};
  type.wildcard = Type::Wildcard::No;
  return type;
}

Type upperBound(Classes& classes, Type type) {
  if (type.wildcard == Type::Wildcard::Super) return objectType(classes);
  // The bound that a plain `?` takes from its type parameter is not kept.
  if (type.wildcard == Type::Wildcard::Extends && type.is(Form::Exact) && type.dimensions == 0 &&
      classes[type.base].name == "java.lang.Object")
    type.form = Form::Vague;
  type.wildcard = Type::Wildcard::No;
  return type;
}

Type boxed(Type type) {
  if (type.is(Form::Primitive) && type.dimensions == 0) type.form = Form::Exact;
  return type;
}

Type parameterized(Classes& classes, ClassId id, std::vector<Type> arguments) {
  Type type = typeOf(classes, id);
  if (!arguments.empty()) type.arguments = classes.keep(std::move(arguments));
  return type;
}

Type selfType(Classes& classes, ClassId id) {
  if (!id) return {};
  std::vector<Type> variables;
  for (const TypeParameter& parameter : classes.withGenerics(id).typeParameters) {
    Type& variable = variables.emplace_back(
        parameter.bounds.empty() ? objectType(classes) : erasure(parameter.bounds[0]));
    variable.form = Form::Variable;
    variable.variable = parameter.name;
  }
  return parameterized(classes, id, std::move(variables));
}

bool isRaw(Classes& classes, const Type& type) {
  return type.is(Form::Exact) && type.arguments == nullptr && type.dimensions == 0 &&
         !classes.withGenerics(type.base).typeParameters.empty();
}

Type substitute(Classes& classes, const Type& type, std::span<const TypeParameter> parameters,
                std::span<const Type> values) {
  if (parameters.empty()) return type;
  if (type.is(Form::Variable)) {
    const auto at = static_cast<size_t>(
        std::ranges::find(parameters, type.variable, &TypeParameter::name) - parameters.begin());
    if (at == parameters.size()) return type;
    Type value = at < values.size() ? values[at] : Type();
    if (isDeeperThan(value, kDeepestArguments)) value = {};
    if (type.wildcard != Type::Wildcard::No || type.dimensions > 0) {
      if (value.wildcard != type.wildcard) value = upperBound(classes, value);
      value.wildcard = type.wildcard;
      if (value.base) value.dimensions += type.dimensions;
    }
    return value;
  }
  if (type.arguments == nullptr) return type;
  std::vector<Type> arguments;
  for (const Type& argument : *type.arguments)
    arguments.push_back(substitute(classes, argument, parameters, values));
  Type result = type;
  result.arguments = classes.keep(std::move(arguments));
  return result;
}

std::optional<Type> viewAs(Classes& classes, const Type& type, ClassId supertype) {
  if (type.dimensions > 0 || !classes.inherits(type.base, supertype)) return std::nullopt;
  Type view = type;
  // Broken input can make inheritance circular.
  for (size_t most = classes.ancestors(type.base).size(); view.base != supertype; --most) {
    const Class& own = classes.withGenerics(view.base);
    const auto next = std::ranges::find_if(own.genericSupertypes, [&](const Type& candidate) {
      return classes.inherits(candidate.base, supertype);
    });
    if (most == 0 || next == own.genericSupertypes.end()) break;
    // The table writes a few classes without their signatures.
    if (own.origin == Origin::Library && isRaw(classes, *next)) break;
    view = isRaw(classes, view)
               ? erasure(*next)
               : substitute(classes, *next, own.typeParameters, view.typeArguments());
  }
  if (view.base == supertype) return view;
  return parameterized(classes, supertype,
                       std::vector<Type>(classes.withGenerics(supertype).typeParameters.size()));
}

Type memberType(Classes& classes, const Type& receiver, ClassId owner, const Type& declared) {
  const std::vector<TypeParameter>& parameters = classes.withGenerics(owner).typeParameters;
  if (parameters.empty()) return declared;
  const Type view = viewAs(classes, receiver, owner).value_or(Type());
  if (isRaw(classes, view)) return erasure(declared);
  return upperBound(classes, substitute(classes, declared, parameters, view.typeArguments()));
}

Type commonSupertype(Classes& classes, std::span<const Type> types) {
  std::vector<Type> known;
  for (const Type& type : types) {
    if (type.is(Form::Null)) continue;
    if (type.is(Form::Vague) || !type.base) return {};
    known.push_back(boxed(type));
  }
  if (known.empty()) return {};
  if (std::ranges::all_of(known,
                          [&](const Type& type) { return haveOneErasure(type, known[0]); })) {
    for (const Type& type : known) known[0] = mergeArguments(classes, known[0], type);
    return known[0];
  }
  if (std::ranges::any_of(known, [](const Type& type) { return type.dimensions > 0; })) return {};
  const ClassId common = commonClass(classes, known);
  if (!common) return {};
  return parameterized(classes, common,
                       std::vector<Type>(classes.withGenerics(common).typeParameters.size()));
}

std::optional<Signature> functionType(Classes& classes, const Type& type) {
  const Method* method = type.base && type.dimensions == 0 && type.is(Form::Exact)
                             ? classes.functionalMethod(type.base)
                             : nullptr;
  if (method == nullptr) return std::nullopt;
  // A lambda takes each wildcard's bound for the type argument.
  std::vector<Type> bounds(type.typeArguments().begin(), type.typeArguments().end());
  for (Type& bound : bounds) bound.wildcard = Type::Wildcard::No;
  const Type plain = parameterized(classes, type.base, std::move(bounds));
  Signature signature = classes.signatureOf(*method);
  for (Type& parameter : signature.parameters)
    parameter = memberType(classes, plain, method->owner, parameter);
  signature.returns = memberType(classes, plain, method->owner, signature.returns);
  return signature;
}

}  // namespace joblens::jvm
