#include "models/helpers/documents/data_binder.h"

#include "models/areas.h"
#include "models/jdk/collections/contents.h"

namespace joblens::library {
namespace {

bool takesAnything(Invocation& in, const jvm::Type& type) {
  return !type.base || isNamed(in, type, "Object");
}

// The class that is made for a declared one of java.util.
std::string_view concreteClass(Invocation& in, const jvm::Type& type, std::string_view standard) {
  if (takesAnything(in, type)) return standard;
  const jvm::Class& declared = in.classes[type.base];
  if (!declared.name.starts_with("java.") || isNamed(in, type, "EnumMap") ||
      isNamed(in, type, "EnumSet") ||
      (declared.isAbstract && !in.classes.inherits(in.classes.require(standard), type.base)))
    throw Declined{};
  return declared.isAbstract ? standard : declared.name;
}

}  // namespace

Value DataBinder::bind(const Datum& datum, const jvm::Type& type) {
  in.spend(1);
  in.read(datum.basis);
  if (datum.form > Datum::Form::Map) throw Declined{};
  if (datum.isNull()) {
    const bool isPrimitive = type.is(jvm::Type::Form::Primitive) && type.dimensions == 0;
    return isPrimitive ? jvm::defaultValue(jvm::erasedName(in.classes, type)) : Value();
  }
  const bool isOpen = takesAnything(in, type);
  const auto is = [&](std::string_view name) { return in.classes.inherits(type.base, name); };
  if (isOpen && datum.form == Datum::Form::Scalar) return datum.scalar;
  if (isOpen ? datum.isList() : type.dimensions > 0 || is("java.util.Collection"))
    return bindList(datum, type);
  if (isOpen || is("java.util.Map")) return bindMap(datum, type);
  if (type.kind != Kind::Object) return bindScalar(datum, type);
  if (in.classes[type.base].kind == jvm::ClassKind::Enum) return bindConstant(datum, type.base);
  return bindObject(datum, type);
}

Value DataBinder::bindScalar(const Datum& datum, const jvm::Type& type) {
  if (datum.form != Datum::Form::Scalar) throw Declined{};
  if (type.kind == Kind::String && !datum.scalar.isString() && !datum.text.empty())
    return in.runtime.restingOn(in.string(datum.text),
                                datum.scalar.isUnknown() ? Basis() : datum.scalar.basis);
  Value value = in.known(datum.scalar);
  if (type.kind == Kind::String) return value;
  if (type.kind == Kind::Boolean) {
    if (value.isBoolean()) return value;
    if (!isOneOf(datum.text, {"true", "false"})) throw Declined{};
    return Value::ofBoolean(datum.text == "true");
  }
  if (value.isString()) value = readNumber(in, datum.text).value_or(Value());
  const Value converted = jvm::convertNumber(value, type.kind);
  const bool isExact =
      converted.isReal() || (value.isIntegral() && converted.integer == value.integer);
  if (!value.isNumber() || type.kind == Kind::Char || !isExact) throw Declined{};
  return converted;
}

Value DataBinder::bindList(const Datum& datum, const jvm::Type& type) {
  if (!datum.isList()) throw Declined{};
  jvm::Type element = type.element();
  if (type.dimensions == 0) element = type.base ? argumentOf(in, type, "Collection") : jvm::Type();
  Values elements;
  for (const Datum& item : datum.items)
    elements.push_back(computeApart(in, element, [&] { return bind(item, element); }));
  if (type.dimensions > 0)
    return in.heap.createArray(jvm::erasedName(in.classes, element), elements, in.location);
  const bool isSet = type.base && in.classes.inherits(type.base, "java.util.Set");
  return Container::create(in, concreteClass(in, type, isSet ? setClass : "java.util.ArrayList"),
                           isSet ? Layout::Set : Layout::List, elements);
}

Value DataBinder::bindMap(const Datum& datum, const jvm::Type& type) {
  if (!datum.isMap()) throw Declined{};
  in.read(datum.gaps);
  const jvm::Type keyType = type.base ? argumentOf(in, type, "Map", 0) : jvm::Type();
  const jvm::Type valueType = type.base ? argumentOf(in, type, "Map", 1) : jvm::Type();
  Values items;
  for (const Datum& item : datum.items) {
    Datum key = textDatum(in, item.key);
    if (!item.typedKey.isNull()) key.scalar = item.typedKey;
    items.push_back(bind(key, keyType));
    items.push_back(computeApart(in, valueType, [&] { return bind(item, valueType); }));
  }
  return Container::create(in, concreteClass(in, type, "java.util.LinkedHashMap"), Layout::Map,
                           items);
}

Value DataBinder::bindConstant(const Datum& datum, ClassId type) {
  in.known(datum.scalar);
  for (const Value constant : enumConstants(in, type)) {
    if (in.object(constant).label == datum.text) return constant;
  }
  throw Declined{};
}

BeanProperty DataBinder::findBeanProperty(ClassId type, std::string_view name) {
  if (name.empty()) return {};
  const std::string setter = concat({"set", toUpper(name.substr(0, 1)), name.substr(1)});
  for (const jvm::Method* method : in.classes.userMethods(type, setter)) {
    if (method->isPublic && !method->isStatic && method->parameters.size() == 1) return {method};
  }
  const jvm::FieldId field = in.classes.findField(type, name);
  const bool isOpen = field && in.classes[field].isPublic && !in.classes[field].isStatic &&
                      !in.classes[field].isTransient;
  return {.field = isOpen ? field : jvm::FieldId()};
}

Value DataBinder::bindObject(const Datum& datum, const jvm::Type& type) {
  const jvm::Method* constructor = plainConstructorOf(in, type.base);
  if (constructor == nullptr || !datum.isMap()) throw Declined{};
  const Value object = callMember(in, *constructor, {}, {});
  for (const Datum& member : datum.items) {
    const BeanProperty property = findBeanProperty(type.base, member.key);
    if (!property.isWritable()) throw Declined{};
    assign(object, type, property, member);
  }
  return object;
}

void DataBinder::assign(Value object, const jvm::Type& type, const BeanProperty& property,
                        const Datum& datum) {
  const jvm::Type wanted = property.setter != nullptr
                               ? typeOfParameter(in, type, *property.setter, 0)
                               : typeOfField(in, type, property.field);
  const Value value = computeApart(in, wanted, [&] { return bind(datum, wanted); });
  if (property.setter != nullptr) {
    callMember(in, *property.setter, object, {value});
  } else {
    in.runtime.store(object, property.field, value, in.location);
  }
}

}  // namespace joblens::library
