#include "types/type_info.h"

#include <algorithm>

#include "base/text.h"
#include "classes/primitives.h"

namespace joblens::types {
namespace {

// This also bounds the depth of every walk over a type.
constexpr uint32_t kLargestType = 2'000;

constexpr std::string_view kBasicClasses[] = {"java.lang.String",     "java.lang.Void",
                                              "java.util.Date",       "java.math.BigInteger",
                                              "java.math.BigDecimal", "java.time.Instant"};

// The types that are written as a name and their components' types.
struct Container {
  Category category;
  std::string_view name;
  std::string_view className;
  std::string_view componentNames;
};

constexpr Container kContainers[] = {
    {Category::BasicArray, "BasicArrayTypeInfo"},
    {Category::ObjectArray, "ObjectArrayTypeInfo"},
    {Category::Either, "Either ", "org.apache.flink.types.Either", "left right"},
    {Category::List, "List", "java.util.List"},
    {Category::Set, "Set", "java.util.Set"},
    {Category::Map, "Map", "java.util.Map", "key value"},
    {Category::Multiset, "Multiset", "java.util.Map"},
    {Category::NullableList, "NullableList", "java.util.List"},
    {Category::NullableSet, "NullableSet", "java.util.Set"},
    {Category::NullableMap, "NullableMap", "java.util.Map", "key value"},
    {Category::TaggedUnion, "TaggedUnion",
     "org.apache.flink.streaming.api.datastream.CoGroupedStreams$TaggedUnion", "one two"},
};

const Container* containerOf(Category category) {
  const auto* found = std::ranges::find(kContainers, category, &Container::category);
  return found != std::end(kContainers) ? found : nullptr;
}

std::string listComponents(const TypeInfo& type, std::string (*write)(const TypeInfo&),
                           bool withNames) {
  std::vector<std::string> texts;
  for (const Component& component : type.components)
    texts.push_back(concat({withNames ? component.name + ": " : "", write(*component.type)}));
  return join(texts, ", ");
}

std::string simpleNameOf(const TypeInfo& type) {
  return std::string(afterLast(type.className, ".$"));
}

}  // namespace

bool TypeInfo::isComposite() const {
  return is(Category::Tuple) || is(Category::Row) || is(Category::Pojo) ||
         is(Category::AvroSpecific) || is(Category::CaseClass);
}

bool TypeInfo::isArray() const {
  return is(Category::PrimitiveArray) || is(Category::BasicArray) || is(Category::ObjectArray);
}

TypeRef make(TypeInfo type) {
  // A generic record's type is its schema's text.
  type.isKnown = !type.is(Category::Unknown) && !type.is(Category::AvroGeneric);
  type.size = 1;
  for (const Component& component : type.components) {
    type.isKnown = type.isKnown && component.type->isKnown;
    type.size += component.type->size;
    if (type.size > kLargestType) return unknownType(std::move(type.className));
  }
  return std::make_shared<const TypeInfo>(std::move(type));
}

TypeRef unknownType(std::string className) { return make({.className = std::move(className)}); }

TypeRef builtInType(std::string_view className) {
  if (const jvm::Primitive* primitive = jvm::findPrimitive(className)) className = primitive->box;
  if (jvm::findBoxed(className) != nullptr || std::ranges::count(kBasicClasses, className) > 0)
    return make({Category::Basic, std::string(className)});
  if (isOneOf(className, {"java.sql.Date", "java.sql.Time", "java.sql.Timestamp"}))
    return make({Category::Time, std::string(className)});
  return nullptr;
}

TypeRef compose(Category category, const std::vector<TypeRef>& components) {
  TypeInfo type{category};
  const Container* container = containerOf(category);
  std::vector<std::string_view> names;
  if (container != nullptr) {
    type.className = container->className;
    names = split(container->componentNames, ' ');
  } else if (category == Category::Row) {
    type.className = "org.apache.flink.types.Row";
  } else {
    type.className = "org.apache.flink.api.java.tuple.Tuple" + std::to_string(components.size());
  }
  if (type.isArray()) type.className = components[0]->className + "[]";
  for (size_t i = 0; i < components.size(); ++i) {
    type.components.push_back(
        {i < names.size() ? std::string(names[i]) : "f" + std::to_string(i), components[i]});
  }
  return make(std::move(type));
}

TypeRef arrayType(const TypeRef& element) {
  const bool isBasic =
      element->is(Category::Basic) &&
      (element->className == "java.lang.String" || jvm::findBoxed(element->className) != nullptr);
  return compose(isBasic ? Category::BasicArray : Category::ObjectArray, {element});
}

std::string toString(const TypeInfo& type) {
  if (const Container* container = containerOf(type.category))
    return concat({container->name, "<", listComponents(type, toString, false), ">"});
  switch (type.category) {
    case Category::Unknown:
      return "…";
    case Category::Enum:
      return concat({"EnumTypeInfo<", type.className, ">"});
    case Category::Value:
      return concat({"ValueType<", simpleNameOf(type), ">"});
    case Category::Tuple:
      if (type.components.empty()) return "Java Tuple0";
      return concat({"Java Tuple", std::to_string(type.components.size()), "<",
                     listComponents(type, toString, false), ">"});
    case Category::Row:
      if (type.components.empty()) return "Row";
      return concat({"Row(", listComponents(type, toString, true), ")"});
    case Category::Pojo:
    case Category::AvroSpecific:
      return concat({"PojoType<", type.className, ", fields = [",
                     listComponents(type, toString, true), "]>"});
    case Category::AvroGeneric:
      return "GenericRecord(\"…\")";
    case Category::CaseClass:
      return concat({type.className, "(", listComponents(type, toString, true), ")"});
    case Category::Traversable:
      return concat({type.isInterface ? "interface " : "class ", type.className, "[",
                     toString(*type.components[0].type), "]"});
    case Category::Option:
    case Category::Try:
      return concat({simpleNameOf(type), "[", toString(*type.components[0].type), "]"});
    case Category::ScalaEither:
      return concat({"Either[", toString(*type.components[0].type), ",",
                     toString(*type.components[1].type), "]"});
    case Category::Enumeration:
      return "scala.Enumeration.Value";
    case Category::Unit:
      return "UnitTypeInfo";
    case Category::Generic:
      return concat({"GenericType<", type.canonicalName, ">"});
    default:
      return simpleNameOf(type);
  }
}

std::string shortName(const TypeInfo& type) {
  if (type.className.empty()) return "?";
  if (type.isArray() && !type.components.empty()) return shortName(*type.components[0].type) + "[]";
  const bool showsComponents = containerOf(type.category) != nullptr ||
                               ((type.className.starts_with("org.apache.flink.api.java.tuple.") ||
                                 type.className.starts_with("scala.")) &&
                                !type.components.empty());
  if (!showsComponents) return simpleNameOf(type);
  return concat({type.is(Category::Multiset) ? "Multiset" : simpleNameOf(type), "<",
                 listComponents(type, shortName, false), ">"});
}

bool areEqual(const TypeInfo& left, const TypeInfo& right) {
  if (&left == &right) return true;
  return left.category == right.category && left.className == right.className &&
         std::ranges::equal(left.components, right.components,
                            [&](const Component& one, const Component& other) {
                              return (left.is(Category::Row) || one.name == other.name) &&
                                     areEqual(*one.type, *other.type);
                            });
}

}  // namespace joblens::types
