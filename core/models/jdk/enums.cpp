// Enums, the user's and the libraries'. A constant's name is its label.

#include <algorithm>

#include "models/areas.h"
#include "models/jdk/collections/shared_parts.h"
#include "models/jdk/value_methods.h"

namespace joblens::library {
namespace {

struct Ordinal final : jvm::NativeState<Ordinal> {
  int64_t position = 0;
};

int64_t ordinalOf(Invocation& in, Value constant) {
  if (const Ordinal* ordinal = in.heap.native<Ordinal>(in.known(constant)))
    return ordinal->position;
  const Values constants = enumConstants(in, in.object(constant).type);
  return std::ranges::find(constants, constant.object(), &Value::object) - constants.begin();
}

// Null where the enum has none of this name.
Value findConstant(Invocation& in, ClassId type, const std::string& name) {
  if (in.classes[type].origin == jvm::Origin::User) {
    in.classes.withMembers(type);
    const jvm::FieldId field = in.classes.findOwnField(type, name);
    return field && in.classes[field].isEnumConstant ? in.runtime.invoker->staticValue(field)
                                                     : Value();
  }
  for (const Value constant : enumConstants(in, type)) {
    if (in.heap[constant.object()].label == name) return constant;
  }
  return {};
}

Value enumValueOf(Invocation& in) {
  const ClassId type = in.count() == 2 ? classNamedBy(in, in[0]) : in.call.owner;
  const Value name = in[in.count() - 1];
  in.mayThrow("java.lang.IllegalArgumentException");
  in.read(name.basis);
  if (name.basis && in.classes[type].origin == jvm::Origin::User) {
    const Value all = makeArrayLike(in, {}, enumConstants(in, type));
    in.read(in.runtime.withElementsAsRivals(name.basis, all.object()));
  }
  if (name.isUnknown() || name.isNull())
    return in.heap.unknown({"valueOf()", in.location, type}, {});
  if (const Value constant = findConstant(in, type, in.text(name)); !constant.isNull())
    return constant;
  const Value canonical = in.send(in.heap.classObject(type), "getCanonicalName");
  in.fail(in.risk, concat({"No enum constant ", textOf(in, canonical), ".", in.text(name)}));
}

Value constantName(Invocation& in) {
  if (!in.known(in.self).isObject() || in.heap[in.self.object()].opaque) throw Declined{};
  return in.string(in.heap[in.self.object()].label);
}

constexpr Row kEnumMethods[] = {
    {"<init>",
     [](Invocation& in) {
       if (in.count() != 2) return Value();
       in.heap.change(in.self.object()).label = in.text(in[0]);
       in.attach<Ordinal>(in.self).position = in.integer(in[1]);
       return Value();
     }},
    {"name toString", constantName},
    {"ordinal", [](Invocation& in) { return Value::ofInt(ordinalOf(in, in.self)); }},
    {"getDeclaringClass",
     [](Invocation& in) {
       const ClassId type = in.object(in.self).type;
       const ClassId parent = in.classes[type].superclass;
       return in.heap.classObject(in.classes[parent].name == "java.lang.Enum" ? type : parent);
     }},
    {"compareTo",
     [](Invocation& in) { return Value::ofInt(ordinalOf(in, in.self) - ordinalOf(in, in[0])); }},
    {"values",
     [](Invocation& in) {
       return in.heap.createArray(in.ownerName(), enumConstants(in, in.call.owner), in.location);
     }},
    {"valueOf", enumValueOf},
};

// Scala's Duration looks units up in hash maps, for which any fixed hash gives the same result.
constexpr Row kTimeUnitHash[] = {
    {"hashCode", [](Invocation& in) { return Value::ofInt(ordinalOf(in, in.self)); }}};

constexpr Table kEnumTables[] = {{"java.lang.Enum", kEnumMethods},
                                 {"java.util.concurrent.TimeUnit", kTimeUnitHash}};

}  // namespace

Values enumConstants(Invocation& in, ClassId type) {
  if (in.classes[type].origin == jvm::Origin::User) {
    return elementsOf(in, in.runtime.invoker->invokeStatic(type, "values", {}).value_or(Value()));
  }
  Values constants;
  for (const jvm::FieldId id : in.classes[type].fields) {
    const jvm::Field& field = in.classes[id];
    if (field.isStatic && field.type == in.classes[type].name)
      constants.push_back(in.heap.enumConstant(type, field.name));
  }
  if (constants.empty()) throw Declined{};
  return constants;
}

const Area kEnumArea{kEnumTables};

}  // namespace joblens::library
