// Types that objects tell: ResultTypeQueryable, connectors' deserializers, records and factories.
#include <algorithm>

#include "base/limits.h"
#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/typing/type_objects.h"
#include "models/notes.h"

namespace joblens::flink {
namespace {

using types::Category;

constexpr std::string_view kQueryable = "org.apache.flink.api.java.typeutils.ResultTypeQueryable";
constexpr std::string_view kAbstractSchema =
    "org.apache.flink.api.common.serialization.AbstractDeserializationSchema";
constexpr std::string_view kKafkaDeserializer =
    "org.apache.kafka.common.serialization.Deserializer";
constexpr std::string_view kSupplierNote = "type supplier";
// A connector wraps a schema that wraps another, and a tuple holds tuples, but never this deep.
constexpr size_t kDeepestWrapping = 16;

bool isLibraryObject(jvm::Runtime& runtime, Value value) {
  return value.isObject() &&
         runtime.classes[runtime.heap.classOf(value)].origin == jvm::Origin::Library;
}

bool statesType(jvm::Runtime& runtime, Value value) {
  return runtime.heap.isInstance(value, "org.apache.flink.api.common.typeinfo.TypeInformation") ||
         runtime.heap.isInstance(value, "org.apache.flink.api.common.typeinfo.TypeHint") ||
         runtime.heap.isInstance(value, "java.lang.Class");
}

// A library class that fixes its record class, as SimpleStringSchema does, has Flink's plain type
// for it. Anything but a basic type may have one of the connector's own.
TypeRef fixedType(Session& session, Value value) {
  try {
    TypeRef type = typeArgumentOf(session, value, kQueryable);
    if (type->is(Category::Basic) || type->is(Category::PrimitiveArray)) return type;
  } catch (const types::TypeError&) {
    // It is generic, so only its arguments could have told.
    return types::unknownType();
  }
  return types::unknownType();
}

FoundType queryType(Session& session, Value value, size_t depth) {
  jvm::Runtime& runtime = session.runtime;
  if (!value.isObject() || depth > kDeepestWrapping) return {};
  const auto restingOnValue = [&](FoundType found) {
    if (runtime.assumptions.hasRivals(value.basis))
      found.basis = runtime.assumptions.merge(found.basis, value.basis);
    return found;
  };
  const jvm::Type named = classIn(runtime, value);
  if (runtime.classes.inherits(named.base, kKafkaDeserializer))
    return {extractorOf(session).ofArgument(named.base, kKafkaDeserializer, 0), value.basis};
  if (statesType(runtime, value)) return typeNamedBy(session, value);
  if (runtime.invoker != nullptr) {
    if (const std::optional<Value> own = runtime.invoker->invoke(value, "getProducedType", {}))
      return restingOnValue(own->isNull() ? FoundType{nullptr, own->basis} : typeIn(session, *own));
  }
  const Value supplier = library::readNote(runtime, value, kSupplierNote);
  if (!supplier.isNull()) return restingOnValue(queryType(session, supplier, depth + 1));
  if (!isLibraryObject(runtime, value) && runtime.heap.isInstance(value, kAbstractSchema))
    return restingOnValue({typeArgumentOf(session, value, kAbstractSchema)});
  return restingOnValue({fixedType(session, value)});
}

FoundType typeOfFields(Session& session, Category category, const std::vector<Value>& fields,
                       size_t depth) {
  FoundType found;
  std::vector<TypeRef> components;
  for (const Value field : fields) {
    const FoundType part = typeOfRecord(session, field, depth + 1);
    found.basis = session.runtime.assumptions.merge(found.basis, part.basis);
    components.push_back(part.type);
  }
  found.type = types::compose(category, components);
  return found;
}

FoundType typeOfTuple(Session& session, Value tuple, size_t depth) {
  jvm::Runtime& runtime = session.runtime;
  const jvm::ClassId type = runtime.heap.classOf(tuple);
  const Value arity = sendTo(session, tuple, "getArity");
  const bool addsFields =
      std::ranges::any_of(types::instanceFields(runtime.classes, type), [&](auto id) {
        return runtime.classes[runtime.classes[id].owner].origin == jvm::Origin::User;
      });
  if (!arity.isIntegral() || addsFields) return {};
  std::vector<Value> fields;
  for (int64_t i = 0; i < arity.integer; ++i) {
    fields.push_back(runtime.heap.get(tuple.object(), "f" + std::to_string(i)));
    if (!fields.back().isNull()) continue;
    if (fields.back().basis) return {};
    throw types::TypeError{types::kInvalidTypes,
                           "Automatic type extraction is not possible on candidates with null "
                           "values. Please specify the types directly."};
  }
  FoundType found = typeOfFields(session, Category::Tuple, fields, depth);
  types::TypeInfo named = *found.type;
  named.className = runtime.classes[type].name;
  return {types::make(std::move(named)), found.basis};
}

FoundType typeOfRow(Session& session, Value row, size_t depth) {
  jvm::Heap& heap = session.runtime.heap;
  const Value array = heap.get(row.object(), "fieldByPosition");
  if (!array.isObject()) return {};
  const std::vector<Value> fields = heap[array.object()].elements;
  if (std::ranges::none_of(fields, &Value::isNull))
    return typeOfFields(session, Category::Row, fields, depth);
  return {extractorOf(session).ofInstance(typeOf(session.runtime.classes, heap.classOf(row)))};
}

// The value of a key in "{type: typeinfo, class: a.B}".
std::string_view settingIn(std::string_view map, std::string_view key) {
  for (const std::string_view pair : split(map, ',')) {
    const std::vector<std::string_view> sides = split(pair, ':');
    if (sides.size() == 2 && trim(sides[0]) == key) return trim(sides[1]);
  }
  return {};
}

}  // namespace

std::optional<FoundType> producedType(Session& session, Value value) {
  if (!session.runtime.heap.isInstance(value, kQueryable)) return std::nullopt;
  return queryType(session, value, 0);
}

void noteTypeSupplier(Session& session, const jvm::Call& call, Value result) {
  jvm::Runtime& runtime = session.runtime;
  jvm::Classes& classes = runtime.classes;
  const Value holder = call.kind == jvm::CallKind::Constructor ? call.receiver : result;
  if (!holder.isObject() || call.arguments.empty() || !call.owner ||
      classes[call.owner].origin != jvm::Origin::Library ||
      classes[call.owner].name.starts_with("java."))
    return;
  // A generic source or schema, or its builder, passes on the records of what it is given.
  const jvm::ClassId type =
      call.kind == jvm::CallKind::Static ? runtime.heap.classOf(holder) : call.owner;
  if (classes.withGenerics(type).typeParameters.empty()) return;
  const bool isQueryable = classes.inherits(type, kQueryable);
  for (const Value argument : call.arguments) {
    if (runtime.heap.isInstance(argument, kQueryable) ||
        (isQueryable && statesType(runtime, argument)))
      library::writeNote(runtime, holder, kSupplierNote, argument);
  }
}

std::optional<Value> answerTypeQuery(Session& session, const jvm::Call& call) {
  jvm::Runtime& runtime = session.runtime;
  FoundType found;
  if (call.name == "createSerializer" && statesType(runtime, call.receiver))
    return Step(session, call).opaqueObject("org.apache.flink.api.common.typeutils.TypeSerializer");
  if (call.name == "equals" && !classIn(runtime, call.receiver).base &&
      statesType(runtime, call.receiver)) {
    const FoundType own = typeIn(session, call.receiver);
    const FoundType other = typeIn(session, call[0]);
    if (!own.type->isKnown || !other.type->isKnown) return std::nullopt;
    return runtime.restingOn(Value::ofBoolean(areEqual(*own.type, *other.type)),
                             runtime.assumptions.merge(own.basis, other.basis));
  }
  if (call.name == "getTypeInfo") {
    found = typeIn(session, call.receiver);
  } else if (call.name == "getProducedType" && isLibraryObject(runtime, call.receiver)) {
    try {
      found = producedType(session, call.receiver).value_or(found);
    } catch (const types::TypeError&) {
      return std::nullopt;
    }
  }
  if (!found.type || found.type->is(Category::Unknown)) return std::nullopt;
  return createTypeObject(session, std::move(found), call.site.location);
}

FoundType typeOfRecord(Session& session, Value record, size_t depth) {
  jvm::Runtime& runtime = session.runtime;
  const jvm::ClassId id = runtime.heap.classOf(record);
  if (!id || depth > kDeepestWrapping) return {};
  const jvm::Type type = typeOf(runtime.classes, id);
  // A box's or String's class is final, so even an unknown one tells.
  if (type.kind != jvm::Kind::Object && type.dimensions == 0)
    return {types::builtInType(runtime.classes[id].name)};
  if (!record.isObject() || runtime.heap[record.object()].opaque) return {};
  types::Extractor extractor = extractorOf(session);
  FoundType found;
  if (runtime.classes.inherits(id, types::kTuple) && !extractor.hasFactory(type)) {
    found = typeOfTuple(session, record, depth);
  } else if (runtime.classes[id].name == "org.apache.flink.types.Row") {
    found = typeOfRow(session, record, depth);
  } else if (runtime.classes[id].kind != jvm::ClassKind::Lambda) {
    found.type = extractor.ofInstance(type);
  }
  if (runtime.assumptions.hasRivals(record.basis))
    found.basis = runtime.assumptions.merge(found.basis, record.basis);
  return found;
}

TypeRef runFactory(Session& session, jvm::ClassId factory, const jvm::Type& type,
                   const types::TypeArguments& arguments) {
  jvm::Runtime& runtime = session.runtime;
  const Location place = runtime.classes[factory].nameLocation;
  const std::optional<Value> made =
      runtime.invoker != nullptr ? runtime.invoker->construct(factory, {}) : std::nullopt;
  if (!made) return types::unknownType(erasedName(runtime.classes, type));
  const Value map = runtime.heap.create("java.util.HashMap", place);
  session.library.call({jvm::CallKind::Constructor, runtime.heap.classOf(map), "<init>", map});
  for (const auto& [name, argument] : arguments) {
    sendTo(session, map, "put",
           {runtime.heap.string(std::string(name)),
            argument ? createTypeObject(session, {argument}, place) : Value()});
  }
  const Value given[] = {
      type.arguments == nullptr && type.dimensions == 0
          ? runtime.heap.classObject(type.base)
          : runtime.heap.unknown({"type", place, runtime.classes.require("java.lang.reflect.Type")},
                                 {}),
      map};
  const FoundType found =
      typeIn(session, runtime.invoker->invoke(*made, "createTypeInfo", given).value_or(Value()));
  // Nothing carries a basis through an extraction.
  if (found.basis || found.type->is(Category::Unknown))
    return types::unknownType(erasedName(runtime.classes, type));
  return found.type;
}

void registerFactories(Session& session, const library::ConfigurationEntry& entry) {
  jvm::Runtime& runtime = session.runtime;
  if (entry.key != "pipeline.serialization-config" ||
      !has(runtime.release, traits::kHasSerializationConfig) || !beginJobWork(runtime))
    return;
  const Value text = runtime.stringOf(entry.value, entry.location);
  runtime.assumptions.rely(basisOf(runtime, text, entry.location));
  if (!text.isString()) return;
  // Each item reads "a.B: {type: typeinfo, class: a.BFactory}".
  for (const std::string_view item : split(runtime.heap.text(text), '}')) {
    const size_t brace = item.rfind('{');
    if (brace == std::string_view::npos || settingIn(item.substr(brace + 1), "type") != "typeinfo")
      continue;
    const std::string_view head = item.substr(0, item.rfind(':', brace));
    session.factories.registered.emplace(afterLast(trim(head), " \n[{,;'\""),
                                         settingIn(item.substr(brace + 1), "class"));
  }
}

}  // namespace joblens::flink
