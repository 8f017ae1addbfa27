// A class's fields as reflection lists them, which is how Scala's macros describe a POJO. Reading
// or writing a field through reflection is not followed.

#include "models/areas.h"

namespace joblens::library {
namespace {

constexpr std::string_view kField = "java.lang.reflect.Field";
constexpr int kStatic = 0x8;
constexpr int kTransient = 0x80;

struct ListedField final : jvm::NativeState<ListedField> {
  jvm::FieldId id;
};

Value declaredFields(Invocation& in) {
  const ClassId type = classNamedBy(in, in.self);
  const jvm::Class& owner = in.classes.withMembers(type);
  // The table has only those fields of a library class that serialization needs.
  if (owner.origin != jvm::Origin::User && owner.name != "java.lang.Object") throw Declined{};
  Values fields;
  for (const jvm::FieldId id : owner.fields) {
    fields.push_back(in.heap.create(kField, in.location));
    in.attach<ListedField>(fields.back()).id = id;
  }
  return in.heap.createArray(kField, std::move(fields), in.location);
}

Value superclassOf(Invocation& in) {
  const jvm::Class& type = in.classes[classNamedBy(in, in.self)];
  if (type.origin == jvm::Origin::Unknown || type.kind != jvm::ClassKind::Class) throw Declined{};
  if (type.name == "java.lang.Object") return {};
  return in.heap.classObject(type.superclass ? type.superclass
                                             : in.classes.require("java.lang.Object"));
}

const jvm::Field& listedField(Invocation& in) {
  return in.classes[in.native<ListedField>(in.self).id];
}

// The class model does not tell protected and volatile fields.
Value modifiersOf(Invocation& in) {
  const jvm::Field& field = listedField(in);
  return Value::ofInt((field.isPublic ? 0x1 : 0) | (field.isPrivate ? 0x2 : 0) |
                      (field.isStatic ? kStatic : 0) | (field.isFinal ? 0x10 : 0) |
                      (field.isTransient ? kTransient : 0));
}

template <int kModifier>
Value hasModifier(Invocation& in) {
  return Value::ofBoolean((in.integer(in[0]) & kModifier) != 0);
}

constexpr Row kListingMethods[] = {
    {"getDeclaredFields", declaredFields},
    {"getSuperclass", superclassOf},
};

constexpr Row kListedFieldMethods[] = {
    {"getName", [](Invocation& in) { return in.string(listedField(in).name); }},
    {"getModifiers", modifiersOf},
};

constexpr Row kModifierMethods[] = {
    {"isStatic", hasModifier<kStatic>},
    {"isTransient", hasModifier<kTransient>},
};

constexpr Table kDeclaredFieldTables[] = {
    {"java.lang.Class", kListingMethods},
    {kField, kListedFieldMethods},
    {"java.lang.reflect.Modifier", kModifierMethods},
};

}  // namespace

const Area kDeclaredFieldArea{kDeclaredFieldTables};

}  // namespace joblens::library
