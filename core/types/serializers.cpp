#include "types/serializers.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::types {
namespace {

constexpr std::pair<Category, std::string_view> kSerializerStems[] = {
    {Category::ObjectArray, "GenericArray"},
    {Category::Enum, "Enum"},
    {Category::Value, "Value"},
    {Category::Tuple, "Tuple"},
    {Category::Row, "Row"},
    {Category::Either, "Either"},
    {Category::Pojo, "Pojo"},
    {Category::AvroSpecific, "Avro"},
    {Category::AvroGeneric, "Avro"},
    {Category::List, "List"},
    {Category::NullableList, "List"},
    {Category::Set, "Set"},
    {Category::NullableSet, "Set"},
    {Category::Map, "Map"},
    {Category::Multiset, "Map"},
    {Category::NullableMap, "Map"},
    {Category::TaggedUnion, "Union"},
    {Category::CaseClass, "ScalaCaseClass"},
    {Category::Traversable, "Traversable"},
    {Category::Option, "Option"},
    {Category::Try, "Try"},
    {Category::ScalaEither, "Either"},
    {Category::Enumeration, "EnumValue"},
    {Category::Unit, "Unit"},
};

// The other built-in serializers are named after their class.
constexpr std::pair<std::string_view, std::string_view> kBuiltInStems[] = {
    {"java.lang.Integer", "Int"},           {"java.lang.Character", "Char"},
    {"java.math.BigDecimal", "BigDec"},     {"java.math.BigInteger", "BigInt"},
    {"java.sql.Date", "SqlDate"},           {"java.sql.Time", "SqlTime"},
    {"java.sql.Timestamp", "SqlTimestamp"}, {"java.lang.String[]", "StringArray"},
};

std::string serializerStem(const TypeInfo& type, const SerializerOptions& options) {
  if (usesKryo(type, options)) return "Kryo";
  if (type.is(Category::Pojo) && options.forcesAvro) return "Avro";
  for (const auto& [category, stem] : kSerializerStems) {
    if (type.is(category)) return std::string(stem);
  }
  for (const auto& [className, stem] : kBuiltInStems) {
    if (type.className == className) return std::string(stem);
  }
  if (type.is(Category::BasicArray)) return "GenericArray";
  const std::string_view name = afterLast(type.className, ".");
  if (!type.is(Category::PrimitiveArray)) return std::string(name);
  return concat({toUpper(name.substr(0, 1)), name.substr(1, name.size() - 3), "PrimitiveArray"});
}

void collectKryoParts(KryoPart part, const SerializerOptions& options,
                      std::vector<KryoPart>& found) {
  if (usesKryo(*part.type, options)) {
    found.push_back(std::move(part));
  } else if (serializesComponents(*part.type, options)) {
    for (const Component& component : part.type->components) {
      KryoPart inner = part;
      inner.path += concat({component.name.empty() ? "[]" : ".", component.name});
      inner.type = component.type;
      if (component.location) inner.field = component.location;
      if (part.type->is(Category::Pojo)) {
        inner.holder = part.type->className;
        inner.fieldName = component.name;
      }
      collectKryoParts(std::move(inner), options, found);
    }
  }
}

}  // namespace

bool usesKryo(const TypeInfo& type, const SerializerOptions& options) {
  return type.is(Category::Generic) || (type.is(Category::Pojo) && options.forcesKryo);
}

std::string serializerName(const TypeInfo& type, const SerializerOptions& options) {
  return type.is(Category::Unknown) ? "" : serializerStem(type, options) + "Serializer";
}

bool serializesComponents(const TypeInfo& type, const SerializerOptions& options) {
  if (type.is(Category::Pojo)) return !options.forcesKryo && !options.forcesAvro;
  return !type.is(Category::AvroSpecific);
}

std::vector<KryoPart> kryoParts(const TypeRef& type, const SerializerOptions& options) {
  std::vector<KryoPart> found;
  collectKryoParts({std::string(afterLast(type->className, ".$")), type}, options, found);
  return found;
}

bool mayHideKryo(const TypeInfo& type, const SerializerOptions& options) {
  return type.is(Category::Unknown) ||
         (serializesComponents(type, options) &&
          std::ranges::any_of(type.components, [&](const Component& component) {
            return mayHideKryo(*component.type, options);
          }));
}

}  // namespace joblens::types
