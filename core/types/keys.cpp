#include "types/keys.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::types {
namespace {

constexpr std::string_view kBadFieldReference =
    "org.apache.flink.api.common.typeutils.CompositeType$InvalidFieldReferenceException";

[[noreturn]] void refuseField(std::initializer_list<std::string_view> message) {
  throw TypeError{kBadFieldReference, concat(message)};
}

[[noreturn]] void refuseKey(std::initializer_list<std::string_view> message) {
  throw TypeError{kInvalidProgram, concat(message)};
}

bool isTupleLike(const TypeInfo& type) {
  return type.is(Category::Tuple) || type.is(Category::Row) || type.is(Category::CaseClass);
}

// Those of a key that Flink looks at, in its order.
void collectKeyParts(const TypeRef& type, std::vector<TypeRef>& parts) {
  parts.push_back(type);
  if (!isTupleLike(*type)) return;
  for (size_t i = type->components.size(); i-- > 0;)
    collectKeyParts(type->components[i].type, parts);
}

void flatten(const TypeRef& type, std::vector<TypeRef>& leaves) {
  if (!type->isComposite()) leaves.push_back(type);
  if (!type->isComposite()) return;
  for (const Component& component : type->components) flatten(component.type, leaves);
}

// TypeInformation.isKeyType(), for a type that is not composite.
void demandComparable(const TypeInfo& type) {
  switch (type.category) {
    case Category::Unknown:
    case Category::Basic:
    case Category::Time:
    case Category::PrimitiveArray:
    case Category::Enum:
    case Category::Enumeration:
      return;
    case Category::Option:
      return demandComparable(*type.components[0].type);
    default:
      if (!type.isComparable)
        refuseKey({"This type (", toString(type), ") cannot be used as key."});
  }
}

// The first name of "a.b.c", and the rest.
std::pair<std::string_view, std::string_view> splitPath(std::string_view path) {
  const size_t dot = path.find('.');
  return {path.substr(0, dot), dot == std::string_view::npos ? "" : path.substr(dot + 1)};
}

TypeRef componentNamed(const TypeInfo& type, std::string_view name) {
  const auto found = std::ranges::find(type.components, name, &Component::name);
  return found != type.components.end() ? found->type : nullptr;
}

TypeRef componentAt(const TypeInfo& type, int64_t position) {
  if (position < 0 || position >= std::ssize(type.components)) return nullptr;
  return type.components[static_cast<size_t>(position)].type;
}

TypeRef pojoField(const TypeInfo& pojo, std::string_view name) {
  if (TypeRef field = componentNamed(pojo, name)) return field;
  refuseField({"Unable to find field \"", name, "\" in type ", toString(pojo), "."});
}

TypeRef tupleKeyField(const TypeInfo& tuple, std::string_view path) {
  const std::string_view name = splitPath(path).first;
  if (TypeRef field = componentNamed(tuple, name)) return field;
  const bool hasPrefix = tuple.is(Category::Tuple) && name.starts_with('f');
  const std::optional<int64_t> position = parseInteger(name.substr(hasPrefix ? 1 : 0));
  if (TypeRef field = position ? componentAt(tuple, *position) : nullptr) return field;
  if (tuple.is(Category::CaseClass)) return pojoField(tuple, name);
  if (tuple.is(Category::Row)) refuseField({"…"});
  if (!position) refuseField({"Invalid tuple field reference \"", path, "\"."});
  refuseField({"Tuple field expression \"", name, "\" out of bounds of ",
               std::string_view(toString(tuple)), "."});
}

TypeRef keyField(const TypeRef& type, std::string_view path) {
  if (type->is(Category::Unknown) || path == "*" || path == "_") return type;
  const auto [head, tail] = splitPath(path);
  TypeRef field = isTupleLike(*type) ? tupleKeyField(*type, path) : pojoField(*type, head);
  if (tail.empty() || field->is(Category::Unknown)) return field;
  if (field->isComposite()) return keyField(field, tail);
  refuseField({"Nested field expression \"", tail, "\" not possible on atomic type ",
               toString(*field), "."});
}

TypeRef keyField(const TypeRef& record, int64_t position) {
  if (!isTupleLike(*record)) {
    refuseKey({"Specifying keys via field positions is only valid for tuple data types. Type: ",
               toString(*record)});
  }
  if (TypeRef field = componentAt(*record, position)) return field;
  throw TypeError{"java.lang.IndexOutOfBoundsException",
                  "Tuple position is out of range: " + std::to_string(position)};
}

// Of the top field that a valid choice names. Past the last for a wildcard.
size_t positionOf(const TypeInfo& record, const FieldChoice& field) {
  const std::string* path = std::get_if<std::string>(&field);
  if (path == nullptr) return static_cast<size_t>(*std::get_if<int64_t>(&field));
  const std::string_view head = splitPath(trim(*path)).first;
  const auto named = std::ranges::find(record.components, head, &Component::name);
  return static_cast<size_t>(parseInteger(head).value_or(named - record.components.begin()));
}

bool holdsBasicValues(const TypeInfo& type) {
  return type.is(Category::BasicArray) || type.is(Category::PrimitiveArray);
}

TypeRef basicElement(const TypeInfo& array) {
  return builtInType(std::string_view(array.className).substr(0, array.className.size() - 2));
}

TypeRef fieldAt(const TypeRef& record, int64_t position) {
  const std::string number = std::to_string(position);
  if (holdsBasicValues(*record)) {
    if (position >= 0) return basicElement(*record);
    refuseField({"The ", number, ". field selected on an array, which is an invalid index."});
  }
  if (record->is(Category::Basic)) {
    if (position == 0) return record;
    refuseField({"The ", number, ". field selected on a basic type (", toString(*record),
                 "). A field expression on a basic type can only select the 0th field (which means "
                 "selecting the entire basic type)."});
  }
  if (record->is(Category::Row)) throw TypeError{"java.lang.ClassCastException", "…"};
  if (record->is(Category::Tuple) || record->is(Category::CaseClass)) {
    if (TypeRef field = componentAt(*record, position)) return field;
    refuseField({"Tried to select ", number, ". field on \"", toString(*record),
                 "\", which is an invalid index."});
  }
  refuseField({"Cannot reference field by position on ", toString(*record),
               "Referencing a field by position is supported on tuples, case classes, and arrays. "
               "Additionally, you can select the 0th field of a primitive/basic type (e.g. int)."});
}

TypeRef fieldNamed(const TypeRef& record, std::string_view path) {
  if (record->is(Category::Unknown)) return unknownType();
  if (holdsBasicValues(*record) || record->is(Category::Basic)) {
    const bool isWhole = path == "*" && record->is(Category::Basic);
    if (const auto position = parseInteger(isWhole ? "0" : path)) return fieldAt(record, *position);
    if (record->isArray()) {
      refuseField(
          {"A field expression on an array must be an integer index (that might be given "
           "as a string)."});
    }
    refuseField({"You tried to select the field \"", path, "\" on a ", toString(*record),
                 ". A field expression on a basic type can only be \"*\" or \"0\" (both of which "
                 "mean selecting the entire basic type)."});
  }
  if (!record->isComposite() || record->is(Category::Row)) {
    refuseField({"Cannot reference field by field expression on ", toString(*record),
                 "Field expressions are only supported on POJO types, tuples, and case classes. "
                 "(See the Flink documentation on what is considered a POJO.)"});
  }
  if (path == "*" || path == "_") refuseField({"No wildcards are allowed here."});
  const auto [head, tail] = splitPath(path);
  if (record->is(Category::CaseClass) && !componentNamed(*record, head))
    refuseField({"Invalid field selected: ", head});
  TypeRef field =
      record->is(Category::Tuple) ? componentNamed(*record, head) : pojoField(*record, head);
  if (!field && !parseInteger(head)) {
    refuseField({"Tried to select field \"", head, "\" on ", toString(*record),
                 " . Only integer values are allowed here."});
  }
  if (!field) field = fieldAt(record, parseInteger(head).value_or(0));
  return tail.empty() ? field : fieldNamed(field, tail);
}

}  // namespace

std::vector<TypeRef> unhashableParts(const TypeRef& key) {
  std::vector<TypeRef> parts;
  collectKeyParts(key, parts);
  std::erase_if(parts, [](const TypeRef& part) {
    if (part->is(Category::Pojo)) return part->declaresHashCode;
    return !part->isArray() && !part->is(Category::Enum);
  });
  return parts;
}

bool checkKey(const TypeRef& key) {
  std::vector<std::string> refused;
  for (const TypeRef& part : unhashableParts(key)) refused.push_back(toString(*part));
  if (!refused.empty()) {
    refuseKey({"Type ", toString(*key),
               " cannot be used as key. Contained UNSUPPORTED key types: ", join(refused, ", "),
               ". Look at the keyBy() documentation for the conditions a type has to satisfy in "
               "order to be eligible for a key."});
  }
  std::vector<TypeRef> parts;
  collectKeyParts(key, parts);
  return std::ranges::none_of(parts,
                              [](const TypeRef& part) { return part->is(Category::Unknown); });
}

TypeRef keyOfFields(const TypeRef& record, const std::vector<FieldChoice>& fields) {
  if (record->is(Category::Unknown) || fields.empty()) return unknownType();
  const bool isByPosition = std::holds_alternative<int64_t>(fields[0]);
  if (isByPosition && holdsBasicValues(*record))
    return compose(Category::Tuple, std::vector(fields.size(), basicElement(*record)));
  if (!isByPosition && !record->isComposite()) {
    demandComparable(*record);
    const std::string* path = std::get_if<std::string>(fields.data());
    if (!isOneOf(*path, {"*", "_"}))
      refuseKey({"Field expression must be equal to '*' or '_' for non-composite types."});
    throw TypeError{
        kInvalidTypes,
        "This key operation requires a composite type such as Tuples, POJOs, or Case Classes."};
  }
  std::vector<TypeRef> leaves;
  for (const FieldChoice& field : fields) {
    const std::string* path = std::get_if<std::string>(&field);
    const size_t checked = leaves.size();
    flatten(path != nullptr ? keyField(record, trim(*path))
                            : keyField(record, *std::get_if<int64_t>(&field)),
            leaves);
    for (size_t i = checked; i < leaves.size(); ++i) demandComparable(*leaves[i]);
  }
  return compose(Category::Tuple, leaves);
}

std::vector<TypeRef> comparedParts(const TypeRef& record, const std::vector<FieldChoice>& fields) {
  if (!record->isComposite()) return {};
  std::vector<TypeRef> parts;
  size_t reach = 0;
  for (const FieldChoice& field : fields) {
    const std::string* path = std::get_if<std::string>(&field);
    const TypeRef part = path != nullptr ? keyField(record, splitPath(trim(*path)).first)
                                         : keyField(record, *std::get_if<int64_t>(&field));
    if (!isTupleLike(*part)) parts.push_back(part);
    reach = std::max(reach, positionOf(*record, field) + 1);
  }
  if (!isTupleLike(*record)) parts.push_back(record);
  for (size_t i = 0; isTupleLike(*record) && i < std::min(reach, record->components.size()); ++i)
    parts.push_back(record->components[i].type);
  return parts;
}

TypeRef aggregatedField(const TypeRef& record, const FieldChoice& field) {
  if (record->is(Category::Unknown)) return unknownType();
  const std::string* path = std::get_if<std::string>(&field);
  return path != nullptr ? fieldNamed(record, *path)
                         : fieldAt(record, *std::get_if<int64_t>(&field));
}

bool checkSummable(const TypeInfo& field) {
  if (field.is(Category::Unknown)) return false;
  if (isOneOf(field.className, {"java.lang.Integer", "java.lang.Long", "java.lang.Short",
                                "java.lang.Double", "java.lang.Float", "java.lang.Byte"}))
    return true;
  throw TypeError{"java.lang.RuntimeException",
                  concat({"DataStream cannot be summed because the class ",
                          afterLast(field.className, ".$"), " does not support the + operator."})};
}

TypeRef projection(const TypeRef& record, const std::vector<FieldChoice>& positions) {
  if (record->is(Category::Unknown) || positions.empty()) return unknownType();
  if (!isTupleLike(*record))
    throw TypeError{"java.lang.RuntimeException", "Only Tuple DataStreams can be projected"};
  std::vector<TypeRef> fields;
  for (const FieldChoice& choice : positions) {
    const int64_t* position = std::get_if<int64_t>(&choice);
    if (position == nullptr || record->is(Category::Row)) return unknownType();
    fields.push_back(componentAt(*record, *position));
    if (!fields.back()) throw TypeError{"java.lang.IndexOutOfBoundsException", "…"};
  }
  return compose(Category::Tuple, fields);
}

}  // namespace joblens::types
