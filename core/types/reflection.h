// Java's generic reflection, as far as Flink's type extraction uses it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classes/classes.h"

namespace joblens::types {

// A java.lang.reflect.Type. Its type variables are those of `scope`, the class that wrote it.
struct Reflected {
  jvm::Type type;
  jvm::ClassId scope;

  bool isWildcard() const { return type.wildcard != jvm::Type::Wildcard::No; }
  bool isVariable() const {
    return type.is(jvm::Type::Form::Variable) && type.dimensions == 0 && !isWildcard();
  }
  bool isParameterized() const {
    return type.arguments != nullptr && type.dimensions == 0 && !isWildcard();
  }
  // A Class object: a raw class, a primitive, or an array of either.
  bool isClass() const {
    return type.arguments == nullptr && !type.is(jvm::Type::Form::Variable) && !isWildcard();
  }
  bool hasClass() const { return isClass() || isParameterized(); }
  // No ID unless it is a class or an interface, raw or not.
  jvm::ClassId plainClass() const {
    return hasClass() && type.dimensions == 0 ? type.base : jvm::ClassId();
  }
  // The input does not show it.
  bool isVague() const { return !type.base || type.is(jvm::Type::Form::Vague); }

  Reflected argument(size_t index) const;
  Reflected element() const { return {type.element(), scope}; }
  Reflected raw() const;
};

// The types that lead to the one in hand, outermost first. It gives type variables their values.
using Hierarchy = std::vector<Reflected>;

bool isSameVariable(const Reflected& left, const Reflected& right);
// What the hierarchy makes of a type variable, which may be another. Any other type stays.
Reflected materialize(jvm::Classes& classes, const Hierarchy& hierarchy, Reflected type);
// A direct supertype of the class, with its type arguments.
Reflected genericSupertype(jvm::Classes& classes, jvm::ClassId id, jvm::ClassId supertype);
// The type and its superclasses, without Object.
Hierarchy withSuperclasses(jvm::Classes& classes, Reflected type);
// Fields that are neither static nor transient: the class's own, then its superclasses'.
std::vector<jvm::FieldId> instanceFields(jvm::Classes& classes, jvm::ClassId id);
// As source writes it, with each class by its canonical name. Empty where a part of it is not
// known, or is a type variable or a wildcard.
std::string sourceText(const jvm::Classes& classes, const jvm::Type& type);
// As Class.getCanonicalName, which is "null" for a class that is declared in code.
std::string canonicalName(const jvm::Classes& classes, const jvm::Type& type);

}  // namespace joblens::types
