#pragma once

// A static type with its type arguments, as a generic signature or a declaration has it. It is
// small and is passed by value; Classes owns what it points to.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classes/ids.h"
#include "classes/primitives.h"

namespace joblens::jvm {

class Classes;

// The default is a type that is not known.
struct Type {
  enum class Form : uint8_t {
    // The real static type is `base` or a subtype, as for the result of a generic method.
    Vague,
    Exact,
    Primitive,
    // A type variable, whose erased bound is `base`.
    Variable,
    Null,
    // A lambda or a method reference.
    Function,
  };

  // For a type argument. The rest of the type is then the bound: Object for a plain `?`.
  enum class Wildcard : uint8_t { No, Extends, Super };

  Form form = Form::Vague;
  // What holds its values, for a primitive, a box or String. Otherwise Kind::Object.
  Kind kind = Kind::Object;
  uint8_t dimensions = 0;
  // A lambda's number of parameters, or -1.
  int8_t arity = -1;
  // A primitive's box, and an array's innermost element class.
  ClassId base;
  // Null for a raw type.
  const std::vector<Type>* arguments = nullptr;
  // A type variable's name.
  std::string_view variable;
  Wildcard wildcard = Wildcard::No;

  bool is(Form other) const { return form == other; }
  bool holds(Kind other) const { return kind == other && dimensions == 0; }
  std::span<const Type> typeArguments() const {
    return arguments != nullptr ? *arguments : std::span<const Type>();
  }
  // For an array.
  Type element() const {
    Type inner = *this;
    if (inner.dimensions > 0) --inner.dimensions;
    return inner;
  }
};

struct TypeParameter {
  std::string_view name;
  std::vector<Type> bounds;
};

// An array's class gives an array type.
Type typeOf(Classes& classes, ClassId id);
Type typeOf(Classes& classes, Kind primitive);
// From an erased name, such as "int" or "java.lang.String[]".
Type typeNamed(Classes& classes, std::string_view erased);
std::string erasedName(const Classes& classes, const Type& type);
// The class of the last type argument, which is what a collection or a map holds.
ClassId heldClass(const Type& type);
// The last type argument that is an interface, which is what a lambda inside it implements.
ClassId heldInterface(const Classes& classes, const Type& type);

}  // namespace joblens::jvm
