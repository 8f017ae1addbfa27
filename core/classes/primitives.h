#pragma once

#include <cstdint>
#include <string_view>

namespace joblens::jvm {

// A primitive and its box are one kind. Strings and unknowns are indexes into the heap.
enum class Kind : uint8_t {
  Null,
  Boolean,
  Byte,
  Short,
  Char,
  Int,
  Long,
  Float,
  Double,
  String,
  Object,
  Unknown
};

struct Primitive {
  Kind kind;
  std::string_view name;
  std::string_view box;
  char descriptor;
};

// In the order of Kind.
inline constexpr Primitive kPrimitives[] = {
    {Kind::Boolean, "boolean", "java.lang.Boolean", 'Z'},
    {Kind::Byte, "byte", "java.lang.Byte", 'B'},
    {Kind::Short, "short", "java.lang.Short", 'S'},
    {Kind::Char, "char", "java.lang.Character", 'C'},
    {Kind::Int, "int", "java.lang.Integer", 'I'},
    {Kind::Long, "long", "java.lang.Long", 'J'},
    {Kind::Float, "float", "java.lang.Float", 'F'},
    {Kind::Double, "double", "java.lang.Double", 'D'},
};

// Each is null where there is none.
const Primitive* findPrimitive(std::string_view name);
const Primitive* findPrimitive(Kind kind);
const Primitive* findBoxed(std::string_view box);

}  // namespace joblens::jvm
