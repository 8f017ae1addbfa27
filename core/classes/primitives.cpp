#include "classes/primitives.h"

#include <cstddef>

namespace joblens::jvm {

const Primitive* findPrimitive(std::string_view name) {
  for (const Primitive& primitive : kPrimitives) {
    if (primitive.name == name) return &primitive;
  }
  return nullptr;
}

const Primitive* findPrimitive(Kind kind) {
  if (kind < Kind::Boolean || kind > Kind::Double) return nullptr;
  return &kPrimitives[static_cast<size_t>(kind) - static_cast<size_t>(Kind::Boolean)];
}

const Primitive* findBoxed(std::string_view box) {
  for (const Primitive& primitive : kPrimitives) {
    if (primitive.box == box) return &primitive;
  }
  return nullptr;
}

}  // namespace joblens::jvm
