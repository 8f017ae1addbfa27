#include <algorithm>

#include "models/areas.h"
#include "models/jdk/collections/views.h"
#include "models/jdk/conversions.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

// Whether Object's own equals and toString are what the object has.
bool hasObjectsMethods(Invocation& in, Value value) {
  const jvm::Object& object = in.object(value);
  const jvm::Class& type = in.classes[object.type];
  if (type.origin == jvm::Origin::User) return !in.classes.unknownAncestor(object.type);
  return type.kind != jvm::ClassKind::Class ||
         isOneOf(type.name, {"java.lang.Object", "java.lang.Class"});
}

Value objectsEqual(Invocation& in) {
  if (!in.known(in.self).isObject()) return Value::ofBoolean(areEqual(in, in.self, in[0]));
  if (!in.known(in[0]).isObject()) return Value::ofBoolean(false);
  if (in.self.object() == in[0].object()) return Value::ofBoolean(true);
  if (hasObjectsMethods(in, in.self)) return Value::ofBoolean(false);
  // Values such as durations and paths are equal when their texts are.
  const jvm::Object& own = in.object(in.self);
  const jvm::Object& other = in.object(in[0]);
  if (own.label.empty() || other.label.empty())
    return unknownResult(in, in.classes.require("boolean"));
  return Value::ofBoolean(own.type == other.type && own.label == other.label);
}

Value objectText(Invocation& in) {
  if (!in.self.isObject()) return in.runtime.stringOf(in.self, in.location);
  const jvm::Object& object = in.object(in.self);
  const std::string& className = in.classes[object.type].name;
  if (className == "java.lang.Class") return in.string("class " + object.label);
  if (!object.label.empty()) return in.string(object.label);
  // Object's own is always listed.
  if (in.classes.libraryMethods(object.type, "toString").size() > 1 || object.opaque ||
      in.classes.unknownAncestor(object.type))
    throw Declined{};
  return in.string(className + "@HASH");
}

Value cloneObject(Invocation& in) {
  const jvm::Object& original = in.object(in.self);
  if (original.native) throw Declined{};
  in.heap.reserveElements(original.elements.size() + original.slots.size(), in.location);
  const Value copy = in.heap.create(original.type, in.location);
  in.heap[copy.object()] = {original.type,  in.location,    original.slots, original.elements,
                            original.label, original.basis, original.opaque};
  return copy;
}

constexpr Method kObjectMethods[] = {
    {"equals", objectsEqual},
    {"toString", objectText},
    {"hashCode",
     [](Invocation& in) {
       const Value value = in.isStatic() ? in[0] : in.self;
       if (value.isObject()) throw Declined{};
       return Value::ofInt(hashOf(in, value).value_or(0));
     }},
    {"getClass",
     [](Invocation& in) {
       if (in.known(in.self).isNull() || (in.self.isObject() && in.object(in.self).opaque))
         throw Declined{};
       return in.heap.classObject(in.heap.classOf(in.self));
     }},
    {"clone", cloneObject},
    {"wait notify notifyAll", returnNothing},
};

ClassId classNamedBy(Invocation& in, Value classObject) {
  const std::string& name = in.object(classObject).label;
  if (name.empty()) throw Declined{};
  return in.classes.require(name);
}

bool isSubtype(Invocation& in, ClassId type, Value classObject) {
  if (in.classes.inherits(type, in.classes[classNamedBy(in, classObject)].name)) return true;
  if (in.classes.unknownAncestor(type)) throw Declined{};
  return false;
}

Values enumConstants(Invocation& in, ClassId type) {
  if (in.classes[type].origin == jvm::Origin::User) {
    // The front end answers for an enum's own values() when it is called on the Class object.
    return elementsOf(
        in, in.runtime.invoker->invoke(in.heap.classObject(type), "values", {}).value_or(Value()));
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

// The front end answers for the input's classes, when it is asked through a Class object.
Value classForName(Invocation& in) {
  const std::string& name = in.text(in[0]);
  const Value asked = in.heap.classObject(in.call.owner);
  const std::optional<Value> own =
      in.runtime.invoker->invoke(asked, "forName", in.call.arguments.first(1));
  return own ? *own : in.heap.classObject(in.classes.require(name, in.location));
}

Value instantiate(Invocation& in, Value classObject) {
  const Values arguments = in.rest(0);
  const ControlScope scope(in);
  const std::optional<Value> made =
      in.runtime.invoker->invoke(in.known(classObject), "<init>", arguments);
  if (!made) throw Declined{};
  return *made;
}

constexpr Method kConstructorMethods[] = {
    {"newInstance",
     [](Invocation& in) {
       in.object(in.self);
       return instantiate(in, in.heap.get(in.self.object(), "clazz"));
     }},
    {"setAccessible", returnNothing},
};

constexpr Method kClassMethods[] = {
    {"getName getTypeName",
     [](Invocation& in) { return in.string(in.classes[classNamedBy(in, in.self)].name); }},
    {"getSimpleName",
     [](Invocation& in) { return in.string(in.classes.simpleName(classNamedBy(in, in.self))); }},
    {"getCanonicalName",
     [](Invocation& in) {
       const jvm::Class& type = in.classes[classNamedBy(in, in.self)];
       std::string name = type.name;
       std::ranges::replace(name, '$', '.');
       return type.isAnonymous ? Value() : in.string(name);
     }},
    {"getPackageName",
     [](Invocation& in) {
       const std::string& name = in.classes[classNamedBy(in, in.self)].name;
       return in.string(name.substr(0, contains(name, ".") ? name.rfind('.') : 0));
     }},
    {"getEnclosingClass",
     [](Invocation& in) {
       const jvm::Class& type = in.classes[classNamedBy(in, in.self)];
       if (type.origin != jvm::Origin::User || type.kind == jvm::ClassKind::Lambda)
         throw Declined{};
       return type.enclosing ? in.heap.classObject(type.enclosing) : Value();
     }},
    {"forName", classForName},
    {"newInstance", [](Invocation& in) { return instantiate(in, in.self); }},
    {"getConstructor getDeclaredConstructor",
     [](Invocation& in) {
       const Value constructor = in.make("java.lang.reflect.Constructor");
       in.store(constructor, "clazz", in.self);
       return constructor;
     }},
    {"cast", returnArgument},
    {"asSubclass", returnSelf},
    {"isInstance",
     [](Invocation& in) {
       return Value::ofBoolean(!in.known(in[0]).isNull() &&
                               isSubtype(in, in.heap.classOf(in[0]), in.self));
     }},
    {"isAssignableFrom",
     [](Invocation& in) {
       return Value::ofBoolean(isSubtype(in, classNamedBy(in, in[0]), in.self));
     }},
    {"getEnumConstants",
     [](Invocation& in) {
       return makeArrayLike(in, {}, enumConstants(in, classNamedBy(in, in.self)));
     }},
};

int64_t ordinalOf(Invocation& in, Value constant) {
  const ClassId type = in.object(constant).type;
  if (in.classes[type].origin == jvm::Origin::User) return in.integer(in.send(constant, "ordinal"));
  const Values constants = enumConstants(in, type);
  return std::ranges::find(constants, constant.object(), &Value::object) - constants.begin();
}

Value enumValueOf(Invocation& in) {
  const ClassId type = in.count() == 2 ? classNamedBy(in, in[0]) : in.call.owner;
  const Value name = in[in.count() - 1];
  if (name.isUnknown() || name.isNull())
    return in.heap.unknown({"valueOf()", in.location, type}, name.basis);
  for (const Value constant : enumConstants(in, type)) {
    if (in.object(constant).label == in.text(name)) return constant;
  }
  const Value canonical = in.send(in.heap.classObject(type), "getCanonicalName");
  in.fail("java.lang.IllegalArgumentException",
          concat({"No enum constant ", textOf(in, canonical), ".", in.text(name)}));
}

constexpr Method kEnumMethods[] = {
    {"name", [](Invocation& in) { return in.string(in.object(in.self).label); }},
    {"ordinal",
     [](Invocation& in) {
       if (in.classes[in.call.owner].origin == jvm::Origin::User) throw Declined{};
       return Value::ofInt(ordinalOf(in, in.self));
     }},
    {"compareTo",
     [](Invocation& in) { return Value::ofInt(ordinalOf(in, in.self) - ordinalOf(in, in[0])); }},
    {"values",
     [](Invocation& in) {
       return in.heap.createArray(in.ownerName(), enumConstants(in, in.call.owner), in.location);
     }},
    {"valueOf", enumValueOf},
};

constexpr Area kObjectAreas[] = {
    {"java.lang.Object", kObjectMethods},
    {"java.lang.Class", kClassMethods},
    {"java.lang.reflect.Constructor", kConstructorMethods},
    {"java.lang.Enum", kEnumMethods},
};

}  // namespace

std::span<const Area> objectAreas() { return kObjectAreas; }

}  // namespace joblens::library
