#include "classes/type.h"

#include <algorithm>

#include "classes/classes.h"

namespace joblens::jvm {
namespace {

bool isPlainClass(const Type& type) { return type.is(Type::Form::Exact) && type.dimensions == 0; }

// From a binary name, such as "[I" or "[[La.Rule;".
Type arrayNamed(Classes& classes, std::string_view name) {
  const size_t dimensions = name.find_first_not_of('[');
  const auto* primitive = std::ranges::find(kPrimitives, name.back(), &Primitive::descriptor);
  Type array =
      primitive != std::end(kPrimitives)
          ? typeOf(classes, primitive->kind)
          : typeOf(classes,
                   classes.require(name.substr(dimensions + 1, name.size() - dimensions - 2)));
  array.dimensions = static_cast<uint8_t>(dimensions);
  return array;
}

}  // namespace

Type typeOf(Classes& classes, ClassId id) {
  if (!id) return {};
  const Class& type = classes[id];
  if (type.kind == ClassKind::Array && type.name.starts_with('['))
    return arrayNamed(classes, type.name);
  return {.form = Type::Form::Exact, .kind = type.valueKind, .base = id};
}

Type typeOf(Classes& classes, Kind primitive) {
  const ClassId base = classes.classOf(primitive);
  if (!base) return {};
  return {.form = primitive == Kind::String ? Type::Form::Exact : Type::Form::Primitive,
          .kind = primitive,
          .base = base};
}

Type typeNamed(Classes& classes, std::string_view erased) {
  if (erased.empty() || erased == "void") return {};
  uint8_t dimensions = 0;
  for (; erased.ends_with("[]"); erased.remove_suffix(2)) ++dimensions;
  const Primitive* primitive = findPrimitive(erased);
  Type type = primitive != nullptr ? typeOf(classes, primitive->kind)
                                   : typeOf(classes, classes.require(erased));
  type.dimensions = dimensions;
  // Erasure has made every type variable look like this.
  if (erased == "java.lang.Object") type.form = Type::Form::Vague;
  return type;
}

std::string erasedName(const Classes& classes, const Type& type) {
  std::string name = "java.lang.Object";
  if (type.base) {
    name =
        type.is(Type::Form::Primitive) ? findPrimitive(type.kind)->name : classes[type.base].name;
  }
  for (int i = 0; i < type.dimensions; ++i) name += "[]";
  return name;
}

ClassId heldClass(const Type& type) {
  const std::span<const Type> arguments = type.typeArguments();
  return !arguments.empty() && isPlainClass(arguments.back()) ? arguments.back().base : ClassId();
}

ClassId heldInterface(const Classes& classes, const Type& type) {
  ClassId found;
  for (const Type& argument : type.typeArguments()) {
    if (isPlainClass(argument) && classes[argument.base].kind == ClassKind::Interface)
      found = argument.base;
  }
  return found;
}

}  // namespace joblens::jvm
