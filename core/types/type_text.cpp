#include "types/type_text.h"

#include <algorithm>

#include "base/text.h"
#include "classes/primitives.h"

namespace joblens::types {
namespace {

constexpr size_t kDeepestText = 100;

struct Bracketed {
  std::string_view opening;
  Category category;
  size_t count;
};

constexpr Bracketed kBracketed[] = {
    {"BasicArrayTypeInfo<", Category::BasicArray, 1},
    {"ObjectArrayTypeInfo<", Category::ObjectArray, 1},
    {"Either <", Category::Either, 2},
    {"List<", Category::List, 1},
    {"Set<", Category::Set, 1},
    {"Map<", Category::Map, 2},
    {"Multiset<", Category::Multiset, 1},
    {"NullableList<", Category::NullableList, 1},
    {"NullableSet<", Category::NullableSet, 1},
    {"NullableMap<", Category::NullableMap, 2},
    {"TaggedUnion<", Category::TaggedUnion, 2},
};

constexpr std::pair<std::string_view, Category> kClassOnly[] = {
    {"GenericType<", Category::Generic},
    {"EnumTypeInfo<", Category::Enum},
    {"ValueType<", Category::Value},
};

TypeRef typeCalled(std::string_view name) {
  if (name.ends_with("[]") && jvm::findPrimitive(name.substr(0, name.size() - 2)) != nullptr)
    return make({Category::PrimitiveArray, std::string(name)});
  if (isOneOf(name, {"LocalDate", "LocalTime", "LocalDateTime"}))
    return make({Category::Time, concat({"java.time.", name})});
  if (isOneOf(name, {"Variant", "Bitmap"})) return make({Category::Special, std::string(name)});
  for (const std::string_view package : {"lang", "util", "math", "time", "sql"}) {
    if (TypeRef type = builtInType(concat({"java.", package, ".", name}))) return type;
  }
  return nullptr;
}

// Each function gives null, or false, once the text does not fit.
class TypeReader {
 public:
  explicit TypeReader(std::string_view text) : rest(text) {}

  TypeRef type(size_t depth) {
    if (depth > kDeepestText) return nullptr;
    if (take("…")) return unknownType();
    if (take("GenericRecord(\"…\")"))
      return make({Category::AvroGeneric, "org.apache.avro.generic.GenericRecord"});
    for (const auto& [opening, category, count] : kBracketed) {
      if (take(opening)) return listed(category, count, depth);
    }
    for (const auto& [opening, category] : kClassOnly) {
      if (take(opening)) return ofClass(category);
    }
    if (take("Java Tuple")) return tuple(depth);
    if (take("PojoType<")) return pojo(depth);
    if (take("Row")) return withFields(*compose(Category::Row, {}), take("(") ? ")" : "", depth);
    const std::string_view before = rest;
    TypeRef named = typeCalled(word());
    if (!named) {
      rest = before;
      named = scalaType(depth);
    }
    if (!named) rest = before;
    return named;
  }

  std::string_view rest;

 private:
  bool take(std::string_view token) {
    rest = trim(rest);
    if (!rest.starts_with(token)) return false;
    rest.remove_prefix(token.size());
    return true;
  }

  std::string_view word() {
    rest = trim(rest);
    size_t end = 0;
    while (end < rest.size() &&
           (rest.substr(end).starts_with("[]") || !contains("<>,:()[] ", rest.substr(end, 1))))
      end += rest.substr(end).starts_with("[]") ? 2 : 1;
    const std::string_view taken = rest.substr(0, end);
    rest.remove_prefix(end);
    return taken;
  }

  TypeRef listed(Category category, size_t count, size_t depth) {
    std::vector<TypeRef> components;
    while (components.size() < count) {
      if (!components.empty() && !take(",")) return nullptr;
      if (!components.emplace_back(type(depth + 1))) return nullptr;
    }
    return take(">") ? compose(category, components) : nullptr;
  }

  TypeRef ofClass(Category category) {
    const std::string name(word());
    if (name.empty() || !take(">")) return nullptr;
    return make({.category = category,
                 .className = name,
                 .canonicalName = name,
                 .fallback = category == Category::Generic ? Fallback::Described : Fallback::None});
  }

  TypeRef tuple(size_t depth) {
    const int64_t arity = parseInteger(word()).value_or(-1);
    if (arity == 0) return compose(Category::Tuple, {});
    return arity > 0 && take("<") ? listed(Category::Tuple, static_cast<size_t>(arity), depth)
                                  : nullptr;
  }

  TypeRef pojo(size_t depth) {
    TypeInfo made{Category::Pojo, std::string(word())};
    if (!take(",") || !take("fields") || !take("=") || !take("[")) return nullptr;
    TypeRef whole = withFields(std::move(made), "]", depth);
    return whole && take(">") ? whole : nullptr;
  }

  TypeRef scalaType(size_t depth) {
    if (take("UnitTypeInfo")) return make({Category::Unit, "scala.runtime.BoxedUnit"});
    if (take("scala.Enumeration.Value"))
      return make({Category::Enumeration, "scala.Enumeration$Value"});
    if (take("Option[")) return withParts({Category::Option, "scala.Option"}, {"value"}, depth);
    if (take("Try[")) return withParts({Category::Try, "scala.util.Try"}, {"value"}, depth);
    if (take("Either["))
      return withParts({Category::ScalaEither, "scala.util.Either"}, {"left", "right"}, depth);
    const bool isInterface = take("interface ");
    const bool isTraversable = isInterface || take("class ");
    TypeInfo made{.category = isTraversable ? Category::Traversable : Category::CaseClass,
                  .className = std::string(word()),
                  .isInterface = isInterface};
    if (made.className.empty() || !take(isTraversable ? "[" : "(")) return nullptr;
    return isTraversable ? withParts(std::move(made), {""}, depth)
                         : withFields(std::move(made), ")", depth);
  }

  // "String,Long]".
  TypeRef withParts(TypeInfo made, std::initializer_list<const char*> names, size_t depth) {
    for (const char* name : names) {
      const TypeRef part = made.components.empty() || take(",") ? type(depth + 1) : nullptr;
      if (!part) return nullptr;
      made.components.push_back({name, part});
    }
    return take("]") ? make(std::move(made)) : nullptr;
  }

  // "a: String, b: Long", up to `closing`.
  TypeRef withFields(TypeInfo made, std::string_view closing, size_t depth) {
    while (!take(closing)) {
      if (!made.components.empty() && !take(",")) return nullptr;
      const std::string name(word());
      const TypeRef field = take(":") ? type(depth + 1) : nullptr;
      if (!field) return nullptr;
      made.components.push_back({name, field});
    }
    return make(std::move(made));
  }
};

}  // namespace

ReadType readType(std::string_view text) {
  TypeReader reader(text);
  TypeRef type = reader.type(0);
  const std::string_view rest = trim(reader.rest);
  return {rest.empty() ? std::move(type) : nullptr, rest};
}

}  // namespace joblens::types
