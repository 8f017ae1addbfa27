// Flink's TypeInformation as a value: what a record is made of, and why. It never changes and
// points into no runtime, so streams share it and it outlives the run that made it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/source.h"

namespace joblens::types {

// One for each subclass of TypeInformation that behaves in its own way.
enum class Category : uint8_t {
  // The input does not show it. Nothing is ever guessed in its place.
  Unknown,
  Basic,
  Time,
  // Variant and Bitmap.
  Special,
  PrimitiveArray,
  BasicArray,
  ObjectArray,
  Enum,
  Value,
  Tuple,
  Row,
  Either,
  Pojo,
  AvroSpecific,
  AvroGeneric,
  List,
  Set,
  Map,
  Multiset,
  NullableList,
  NullableSet,
  NullableMap,
  // What a window join makes of its two inputs.
  TaggedUnion,
  // Those of Flink's Scala API.
  CaseClass,
  Traversable,
  Option,
  Try,
  ScalaEither,
  Enumeration,
  Unit,
  // Kryo serializes it.
  Generic,
};

// Why a type is generic.
enum class Fallback : uint8_t {
  None,
  // One of its `rules` fails.
  PojoRule,
  Object,
  Interface,
  // A list, a set or a map that Flink has no serializer for on this release.
  Collection,
  Recursive,
  // A library class that is no POJO.
  Library,
  // A Row whose fields nothing states.
  UntypedRow,
  // A field whose type arguments are missing.
  Erased,
  // The job asks for it, as with Types.GENERIC.
  Stated,
  // A pipeline description states it, and not why.
  Described,
};

enum class PojoRule : uint8_t {
  PublicClass,
  HasFields,
  UniqueNames,
  Getters,
  Setters,
  NoCustomSerialization,
  Constructor,
};

struct RuleResult {
  PojoRule rule = PojoRule::PublicClass;
  bool holds = true;
  // Where it fails: the fields or the method at fault, and the place of the first.
  std::vector<std::string> culprits;
  Location location;
};

struct TypeInfo;
using TypeRef = std::shared_ptr<const TypeInfo>;

// A field, an element, a key or a value.
struct Component {
  // Empty for an element.
  std::string name;
  TypeRef type;
  // A field's declaration.
  Location location;
};

struct TypeInfo {
  Category category = Category::Unknown;
  // As Class.getName, but "int[]" for an array. Empty where even that is not known.
  std::string className;
  std::vector<Component> components;
  // As Class.getCanonicalName, for a generic type.
  std::string canonicalName;
  // The class's name in the input.
  Location location;
  Fallback fallback = Fallback::None;
  // For a class of the input that Flink tries as a POJO.
  std::vector<RuleResult> rules;
  // A traversable's text says whether its class is one.
  bool isInterface = false;
  bool isComparable = false;
  bool declaresHashCode = false;
  // For a generic type: the classes among its type arguments, at any depth. "" for a type variable.
  std::vector<std::string> argumentClasses;
  // For AvroGeneric: its JSON, where the input shows it.
  std::string avroSchema;

  // Set by `make`: no part of it is Unknown, and the number of its parts at any depth.
  bool isKnown = false;
  uint32_t size = 1;

  bool is(Category other) const { return category == other; }
  // Flink's CompositeType: its fields can be named in keys.
  bool isComposite() const;
  bool isArray() const;
};

// A type too large to write out becomes Unknown.
TypeRef make(TypeInfo type);
TypeRef unknownType(std::string className = "");
// Null unless Flink has a basic or an SQL time type for the class or the primitive.
TypeRef builtInType(std::string_view className);
// Names the components as Flink does: f0 and f1, key and value, left and right.
TypeRef compose(Category category, const std::vector<TypeRef>& components);
// BasicArray where Flink has one for the element, else ObjectArray.
TypeRef arrayType(const TypeRef& element);

// TypeInformation.toString(). "…" stands for what is not known.
std::string toString(const TypeInfo& type);
// For a label: "Tuple2<String, Order>".
std::string shortName(const TypeInfo& type);
// TypeInformation.equals(), for two known types.
bool areEqual(const TypeInfo& left, const TypeInfo& right);

// What Flink throws over a type. "…" stands for text that only a JVM knows.
struct TypeError {
  std::string_view exception;
  std::string message;
};

inline constexpr std::string_view kInvalidTypes =
    "org.apache.flink.api.common.functions.InvalidTypesException";

}  // namespace joblens::types
