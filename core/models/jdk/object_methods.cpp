// Object's own methods, and Class.

#include <algorithm>

#include "models/areas.h"
#include "models/jdk/collections/shared_parts.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"
#include "models/unmodelled/signatures.h"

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
  return in.runtime.identityStringOf(object.type);
}

Value cloneObject(Invocation& in) {
  const jvm::Object& original = in.object(in.self);
  if (original.native) throw Declined{};
  in.heap.reserveElements(original.elements.size() + original.slots.size(), in.location);
  const Value copy = in.heap.create(original.type, in.location);
  jvm::Object& made = in.heap.change(copy.object()) = original.copy();
  made.location = in.location;
  made.createdUnder = in.runtime.control;
  return copy;
}

constexpr Row kObjectMethods[] = {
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
       if (in.known(in.self).isNull() || (in.self.isObject() && in.heap[in.self.object()].opaque))
         throw Declined{};
       return in.heap.classObject(in.heap.classOf(in.self));
     }},
    {"clone", cloneObject},
    {"wait notify notifyAll", returnNothing},
};

bool isSubtype(Invocation& in, ClassId type, Value classObject) {
  if (in.classes.inherits(type, in.classes[classNamedBy(in, classObject)].name)) return true;
  if (in.classes.unknownAncestor(type)) throw Declined{};
  return false;
}

Value classForName(Invocation& in) {
  in.mayThrow("java.lang.ClassNotFoundException");
  const ClassId type = in.classes.require(in.text(in[0]), in.location);
  // Such a library looks for its optional parts, which would be on the class path with it.
  if (in.classes[type].origin == jvm::Origin::Unknown && in.text(in[0]).starts_with("kotlin."))
    in.fail(in.risk, in.text(in[0]));
  // Another name could be that of any of the input's classes.
  if (in.classes[type].origin == jvm::Origin::User) in.runtime.assumptions.rely(in.basis);
  if (in.runtime.invoker != nullptr && (in.count() != 3 || in.truth(in[1]))) {
    const ControlScope scope(in.runtime, in.basis);
    in.runtime.invoker->initializeClass(type);
  }
  return in.heap.classObject(type);
}

Value instantiate(Invocation& in, Value classObject) {
  const Values arguments = in.rest(0);
  const ClassId type = classNamedBy(in, classObject);
  const ControlScope scope(in.runtime, in.basis);
  const std::optional<Value> made = in.runtime.invoker->construct(type, arguments);
  if (!made) throw Declined{};
  return *made;
}

// Which field or method is meant is not followed, so it could be one that the job is built from.
Value writeReflectively(Invocation& in) {
  in.runtime.assumptions.rely(
      in.runtime.assumptions.add({.id = in.runtime.placeId("call", in.location),
                                  .kind = AssumptionKind::Call,
                                  .message = Message("library.assume-reflection",
                                                     {{"call", describeCall(in.runtime, in.call)}}),
                                  .location = in.location,
                                  .assumed = "unchanged",
                                  .choices = {"unchanged"}}));
  return callUnmodelled(in);
}

constexpr Row kReflectiveWrites[] = {
    {"set setBoolean setByte setChar setShort setInt setLong setFloat setDouble invoke invokeExact "
     "invokeWithArguments",
     writeReflectively},
};

constexpr Row kConstructorMethods[] = {
    {"newInstance",
     [](Invocation& in) {
       in.object(in.self);
       return instantiate(in, in.heap.get(in.self.object(), "clazz"));
     }},
    {"setAccessible", returnNothing},
};

jvm::Type typeNamedByClass(Invocation& in, Value classObject) {
  return jvm::typeOf(in.classes, classNamedBy(in, classObject));
}

Value componentType(Invocation& in) {
  const jvm::Type type = typeNamedByClass(in, in.self);
  if (type.dimensions == 0) return {};
  return in.heap.classObject(in.classes.require(jvm::erasedName(in.classes, type.element())));
}

// A primitive and its box have one Class object here.
Value isPrimitiveClass(Invocation& in) {
  if (jvm::findBoxed(in.classes[classNamedBy(in, in.self)].name) != nullptr) throw Declined{};
  return Value::ofBoolean(false);
}

template <jvm::ClassKind kKind>
Value isOfKind(Invocation& in) {
  const jvm::Class& type = in.classes[classNamedBy(in, in.self)];
  if (type.origin == jvm::Origin::Unknown && kKind != jvm::ClassKind::Array) throw Declined{};
  return Value::ofBoolean(type.kind == kKind);
}

Value newArrayOfClass(Invocation& in) {
  const std::string element = jvm::erasedName(in.classes, typeNamedByClass(in, in[0]));
  const size_t count = in.amount(in[1], "java.lang.NegativeArraySizeException", "");
  const Value array = in.heap.createArray(element, {}, in.location);
  in.heap.change(array.object()).unsetElements = static_cast<uint32_t>(count);
  return array;
}

constexpr Row kReflectedArrayMethods[] = {
    {"newInstance", newArrayOfClass},
    {"getLength",
     [](Invocation& in) { return Value::ofInt(std::ssize(in.object(in[0]).elements)); }},
};

// It is a cache, so computing the value anew gives an equal one.
constexpr Row kClassValueMethods[] = {
    {"<init> remove", returnNothing},
    {"get", [](Invocation& in) { return in.send(in.self, "computeValue", {in[0]}); }},
};

constexpr Row kClassMethods[] = {
    {"getComponentType", componentType},
    {"isPrimitive", isPrimitiveClass},
    {"isArray", isOfKind<jvm::ClassKind::Array>},
    {"isInterface", isOfKind<jvm::ClassKind::Interface>},
    {"desiredAssertionStatus", [](Invocation& /*in*/) { return Value::ofBoolean(false); }},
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
    {"getField getDeclaredField",
     [](Invocation& in) {
       return unknownResult(in, in.classes.require("java.lang.reflect.Field"));
     }},
    {"getMethod getDeclaredMethod",
     [](Invocation& in) {
       return unknownResult(in, in.classes.require("java.lang.reflect.Method"));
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

constexpr Table kObjectTables[] = {
    {"java.lang.Object", kObjectMethods},
    {"java.lang.Class", kClassMethods},
    {"java.lang.ClassValue", kClassValueMethods},
    {"java.lang.reflect.Array", kReflectedArrayMethods},
    {"java.lang.reflect.Constructor", kConstructorMethods},
    {"java.lang.reflect.Field java.lang.reflect.Method java.lang.invoke.MethodHandle",
     kReflectiveWrites},

};

}  // namespace

ClassId classNamedBy(Invocation& in, Value classObject) {
  const std::string& name = in.object(classObject).label;
  if (name.empty()) throw Declined{};
  return in.classes.require(name);
}

const Area kObjectArea{kObjectTables};

}  // namespace joblens::library
