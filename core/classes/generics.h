#pragma once

// Java's generic types: what a type's arguments make of its members and supertypes. Whatever the
// input does not show comes out Vague, never as a guess.

#include <optional>
#include <span>

#include "classes/classes.h"

namespace joblens::jvm {

Type erasure(Type type);
// What a value has whose type is this wildcard or any other type.
Type upperBound(Classes& classes, Type type);
Type boxed(Type type);
// The class with these type arguments.
Type parameterized(Classes& classes, ClassId id, std::vector<Type> arguments);
// The type of `this`: the class, with its own type variables as arguments.
Type selfType(Classes& classes, ClassId id);
// A generic class that is written without its type arguments.
bool isRaw(Classes& classes, const Type& type);

// Puts values in place of the type variables that `parameters` declares.
Type substitute(Classes& classes, const Type& type, std::span<const TypeParameter> parameters,
                std::span<const Type> values);
// The type as one of its supertypes: ArrayList<String> as Iterable is Iterable<String>. Empty where
// it is not known to have that supertype.
std::optional<Type> viewAs(Classes& classes, const Type& type, ClassId supertype);
// The type of a member that `owner` declares, as seen through `receiver`.
Type memberType(Classes& classes, const Type& receiver, ClassId owner, const Type& declared);
// The nearest type that all of them have, boxed. Null types count for nothing.
Type commonSupertype(Classes& classes, std::span<const Type> types);
// The parameters and the result of a lambda that has this type. Empty unless it is an interface
// with a known abstract method.
std::optional<Signature> functionType(Classes& classes, const Type& type);

}  // namespace joblens::jvm
