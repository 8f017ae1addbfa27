// The calls and constants that make a TypeInformation: Types, TypeHint and the classes themselves.
#include "models/flink/typing/type_objects.h"

#include <algorithm>

#include "base/text.h"
#include "models/flink/methods.h"
#include "models/flink/state/state_objects.h"
#include "models/flink/typing/scala_types.h"

namespace joblens::flink {
namespace {

using types::Category;

constexpr std::string_view kTypeInformation =
    "org.apache.flink.api.common.typeinfo.TypeInformation";
constexpr std::string_view kFlinkRuntime = "org.apache.flink.util.FlinkRuntimeException";

constexpr std::string_view kClassAlone =
    "Cannot extract TypeInformation from Class alone, because generic parameters are missing. "
    "Please use TypeInformation.of(TypeHint) instead, or another equivalent method in the API "
    "that accepts a TypeHint instead of a Class. For example for a Tuple2<Long, String> pass a "
    "'new TypeHint<Tuple2<Long, String>>(){}'.";

struct NativeType final : jvm::NativeState<NativeType> {
  explicit NativeType(FoundType content) : found(std::move(content)) {}
  FoundType found;
};

// Reads a call's arguments as types, and gathers what they rest on.
class TypeCall {
 public:
  explicit TypeCall(Step& step) : step(step), extractor(extractorOf(step.session)) {}

  TypeRef take(Value value) {
    const FoundType found = typeNamedBy(step.session, value);
    restOn(found.basis);
    return found.type;
  }
  std::vector<TypeRef> takeAll(const std::vector<Value>& values) {
    std::vector<TypeRef> all;
    for (const Value value : values) all.push_back(take(value));
    return all;
  }
  std::vector<Value> rest(size_t first) { return variableArguments(step, first, basis); }
  std::vector<Value> elementsOf(Value container) {
    auto [elements, own] = step.session.library.iterate(container, step.location());
    restOn(own);
    isOpen = isOpen || !elements;
    return elements.value_or(std::vector<Value>());
  }
  std::string text(Value value) {
    restOn(value.basis);
    isOpen = isOpen || !value.isString();
    return value.isString() ? step.runtime.heap.text(value) : "";
  }
  jvm::Type classAt(size_t index) {
    restOn(step[index].basis);
    return classIn(step.runtime, step[index]);
  }
  void restOn(Basis other) { basis = step.runtime.assumptions.merge(basis, other); }

  Step& step;
  types::Extractor extractor;
  Basis basis;
  // Something that it was given is not known, so neither is the result.
  bool isOpen = false;
};

// The handler of a row: `kMake` gives the type, and this the object.
template <TypeRef (*kMake)(TypeCall&)>
Value makeType(Step& step) {
  TypeCall call(step);
  FoundType found;
  try {
    found.type = kMake(call);
    if (call.isOpen) found.type = types::unknownType();
  } catch (const types::TypeError& error) {
    step.runtime.assumptions.rely(call.basis);
    const bool isWrapped = error.exception == types::kInvalidTypes && !step.text.empty();
    step.session.reject(
        isWrapped ? Rejection{kFlinkRuntime, std::string(step.text)} : rejectionOf(error),
        step.location());
  }
  found.basis = call.basis;
  if (step.call.kind != jvm::CallKind::Constructor)
    return createTypeObject(step.session, std::move(found), step.location());
  // A subclass of the job's may be anything, but a TypeHint's only carries its argument.
  if (step.runtime.heap.classOf(step.call.receiver) == step.call.owner ||
      step.runtime.classes.simpleName(step.call.owner) == "TypeHint")
    step.runtime.heap.attach(step.call.receiver.object(), NativeType(std::move(found)));
  return {};
}

TypeRef firstArgument(TypeCall& call) {
  call.isOpen = call.step.size() != 1;
  return call.isOpen ? types::unknownType() : call.take(call.step[0]);
}

TypeRef hintedType(TypeCall& call) {
  return typeArgumentOf(call.step.session, call.step.call.receiver,
                        "org.apache.flink.api.common.typeinfo.TypeHint");
}

TypeRef recordType(TypeCall& call) {
  const FoundType found = typeOfRecord(call.step.session, call.step[0]);
  call.restOn(found.basis);
  return found.type;
}

// From a TypeInformation, or a Class, for each of its components.
template <Category kCategory>
TypeRef containerType(TypeCall& call) {
  const std::vector<Value> given(call.step.call.arguments.begin(), call.step.call.arguments.end());
  return given.empty() ? types::unknownType() : types::compose(kCategory, call.takeAll(given));
}

TypeRef demandCategory(const TypeRef& type, Category wanted, std::string_view kind) {
  if (type->is(wanted) || type->is(Category::Unknown) ||
      (wanted == Category::Pojo && type->is(Category::AvroSpecific)))
    return type;
  throw types::TypeError{types::kInvalidTypes,
                         concat({kind, " type expected but was: ", toString(*type)})};
}

TypeRef tupleOf(TypeCall& call, size_t first) {
  const std::vector<Value> fields = call.rest(first);
  // One unknown may be an array of any length.
  call.isOpen = fields.size() == 1 && fields[0].isUnknown();
  return types::compose(Category::Tuple, call.takeAll(fields));
}

TypeRef plainTuple(TypeCall& call) { return tupleOf(call, 0); }

TypeRef tupleType(TypeCall& call) {
  const jvm::Type subclass = call.classAt(0);
  if (!subclass.base) return tupleOf(call, 0);
  if (call.step.call.kind != jvm::CallKind::Constructor)
    return demandCategory(call.extractor.ofClass(subclass), Category::Tuple, "Tuple");
  types::TypeInfo tuple = *tupleOf(call, 1);
  tuple.className = erasedName(call.step.runtime.classes, subclass);
  return types::make(std::move(tuple));
}

TypeRef namedRow(TypeCall& call, const std::vector<Value>& fields, Value names) {
  types::TypeInfo row = *types::compose(Category::Row, call.takeAll(fields));
  const std::vector<Value> given = call.elementsOf(names);
  call.isOpen = call.isOpen || given.size() != row.components.size();
  for (size_t i = 0; i < given.size() && !call.isOpen; ++i)
    row.components[i].name = call.text(given[i]);
  return types::make(std::move(row));
}

TypeRef rowType(TypeCall& call) {
  const Step& step = call.step;
  if (step.size() == 2 && !step.is(1, "api.common.typeinfo.TypeInformation"))
    return namedRow(call, call.elementsOf(step[0]), step[1]);
  const std::vector<Value> fields = call.rest(0);
  call.isOpen = fields.size() == 1 && fields[0].isUnknown();
  return types::compose(Category::Row, call.takeAll(fields));
}

TypeRef rowWithNames(TypeCall& call) { return namedRow(call, call.rest(1), call.step[0]); }

TypeRef pojoType(TypeCall& call) {
  Step& step = call.step;
  if (step.size() == 1) return demandCategory(call.take(step[0]), Category::Pojo, "POJO");
  const jvm::ClassId type = call.classAt(0).base;
  jvm::Classes& classes = step.runtime.classes;
  if (!type || classes.unknownAncestor(type) || !step[1].isObject()) return types::unknownType();
  std::vector<types::Component> fields;
  for (const Value key : call.elementsOf(sendTo(step.session, step[1], "keySet"))) {
    const std::string name = call.text(key);
    const jvm::FieldId field = classes.findField(type, name);
    if (!field && !call.isOpen && classes[type].origin == jvm::Origin::User)
      throw types::TypeError{types::kInvalidTypes, "Field '" + name + "' could not be accessed."};
    fields.push_back({name, call.take(sendTo(step.session, step[1], "get", {key})),
                      field ? classes[field].location : Location()});
  }
  return call.extractor.pojo(type, std::move(fields));
}

// A PojoField has its type as a TypeInformation has, and its name as the only component's.
TypeRef namedField(TypeCall& call) {
  const std::string name = call.text(sendTo(call.step.session, call.step[0], "getName"));
  return types::make({.components = {{name, call.take(call.step[1])}}});
}

TypeRef pojoOfFields(TypeCall& call) {
  const jvm::ClassId type = call.classAt(0).base;
  std::vector<types::Component> fields;
  for (const TypeRef& field : call.takeAll(call.elementsOf(call.step[1]))) {
    if (field->components.size() != 1) return types::unknownType();
    fields.push_back(field->components[0]);
  }
  return type ? call.extractor.pojo(type, std::move(fields)) : types::unknownType();
}

TypeRef genericType(TypeCall& call) {
  const jvm::Type type = call.classAt(0);
  return type.base ? call.extractor.generic(type, types::Fallback::Stated) : types::unknownType();
}

template <Category kCategory>
TypeRef classType(TypeCall& call) {
  const jvm::Type type = call.classAt(0);
  return type.base ? call.extractor.named(kCategory, type) : types::unknownType();
}

TypeRef primitiveArray(TypeCall& call) {
  const TypeRef element = call.take(call.step[0]);
  if (element->is(Category::Unknown)) return types::unknownType();
  if (const jvm::Primitive* primitive = jvm::findBoxed(element->className))
    return types::make({Category::PrimitiveArray, concat({primitive->name, "[]"})});
  throw types::TypeError{kIllegalArgument, "Invalid element type for a primitive array."};
}

TypeRef objectArray(TypeCall& call) {
  return types::compose(Category::ObjectArray, {call.take(call.step[call.step.size() - 1])});
}

TypeRef arrayOfObjects(TypeCall& call) {
  const TypeRef element = call.take(call.step[0]);
  const bool isText = element->is(Category::Basic) && element->className == "java.lang.String";
  return types::compose(isText ? Category::BasicArray : Category::ObjectArray, {element});
}

TypeRef avroRecordType(TypeCall& call) {
  types::TypeInfo type{Category::AvroGeneric, "org.apache.avro.generic.GenericRecord"};
  // The graph does not depend on the schema, so one in doubt counts as not known.
  Basis basis;
  type.avroSchema = avroSchemaIn(call.step.runtime, call.step[0], basis);
  if (basis) type.avroSchema.clear();
  return types::make(std::move(type));
}

template <TypeRef (*kMake)(TypeCall&)>
constexpr StaticMethod maker(const char* owner, std::string_view names,
                             std::string_view failure = "") {
  return {owner, {names, makeType<kMake>, failure, Effect::Neutral}};
}

constexpr const char* kTypes = "api.common.typeinfo.Types";

// A row's text is the message of the exception in which it wraps a failed extraction.
constexpr StaticMethod kTypeStatics[] = {
    maker<firstArgument>("api.common.typeinfo.TypeInformation", "of", kClassAlone),
    maker<hintedType>("api.common.typeinfo.TypeHint", "<init>",
                      "The TypeHint is using a generic variable.This is not supported, generic "
                      "types must be fully specified for the TypeHint."),
    maker<firstArgument>("api.java.typeutils.TypeExtractor", "getForClass createTypeInfo"),
    maker<recordType>("api.java.typeutils.TypeExtractor", "getForObject"),
    maker<firstArgument>("api.common.typeinfo.BasicTypeInfo", "getInfoFor"),
    maker<firstArgument>("api.common.typeinfo.BasicArrayTypeInfo", "getInfoFor"),
    maker<firstArgument>("api.common.typeinfo.PrimitiveArrayTypeInfo", "getInfoFor"),
    maker<namedField>("api.java.typeutils.PojoField", "<init>"),
    maker<pojoOfFields>("api.java.typeutils.PojoTypeInfo", "<init>"),
    maker<rowType>(kTypes, "ROW"),
    maker<rowWithNames>(kTypes, "ROW_NAMED"),
    maker<tupleType>(kTypes, "TUPLE"),
    maker<pojoType>(kTypes, "POJO"),
    maker<genericType>(kTypes, "GENERIC"),
    maker<primitiveArray>(kTypes, "PRIMITIVE_ARRAY"),
    maker<arrayOfObjects>(kTypes, "OBJECT_ARRAY"),
    maker<classType<Category::Value>>(kTypes, "VALUE"),
    maker<classType<Category::Enum>>(kTypes, "ENUM"),
    maker<containerType<Category::Map>>(kTypes, "MAP"),
    maker<containerType<Category::List>>(kTypes, "LIST"),
    maker<containerType<Category::Set>>(kTypes, "SET"),
    maker<containerType<Category::Either>>(kTypes, "EITHER"),
    maker<rowType>("api.java.typeutils.RowTypeInfo", "<init>"),
    maker<tupleType>("api.java.typeutils.TupleTypeInfo", "<init>"),
    maker<plainTuple>("api.java.typeutils.TupleTypeInfo",
                      "getBasicTupleTypeInfo getBasicAndBasicValueTupleTypeInfo"),
    maker<genericType>("api.java.typeutils.GenericTypeInfo", "<init>"),
    maker<objectArray>("api.java.typeutils.ObjectArrayTypeInfo", "getInfoFor"),
    maker<classType<Category::Value>>("api.java.typeutils.ValueTypeInfo", "<init>"),
    maker<classType<Category::Enum>>("api.java.typeutils.EnumTypeInfo", "<init>"),
    maker<containerType<Category::Map>>("api.java.typeutils.MapTypeInfo", "<init>"),
    maker<containerType<Category::List>>("api.java.typeutils.ListTypeInfo", "<init>"),
    maker<containerType<Category::Set>>("api.java.typeutils.SetTypeInfo", "<init>"),
    maker<containerType<Category::Multiset>>("api.java.typeutils.MultisetTypeInfo", "<init>"),
    maker<containerType<Category::Either>>("api.java.typeutils.EitherTypeInfo", "<init>"),
    maker<firstArgument>("formats.avro.typeutils.AvroTypeInfo", "<init>"),
    maker<avroRecordType>("formats.avro.typeutils.GenericRecordAvroTypeInfo", "<init>"),
};

}  // namespace

types::Extractor extractorOf(Session& session) {
  return {session.runtime.classes, session.runtime.release, session.factories};
}

Value createTypeObject(Session& session, FoundType found, Location location) {
  if (const auto given = session.scalaTypeObjects.find(found.type);
      given != session.scalaTypeObjects.end())
    return session.runtime.restingOn(given->second, found.basis);
  jvm::Heap& heap = session.runtime.heap;
  const Value object = heap.create(kTypeInformation, location);
  heap.change(object.object()).opaque = true;
  heap.attach(object.object(), NativeType(std::move(found)));
  return object;
}

FoundType typeIn(Session& session, Value value) {
  jvm::Runtime& runtime = session.runtime;
  FoundType found;
  if (const auto* native = runtime.heap.native<NativeType>(value)) {
    found = native->found;
  } else if (const std::optional<FoundType> scalas = scalaTypeIn(session, value)) {
    found = *scalas;
  } else if (value.isObject() &&
             runtime.heap.isInstance(value, "org.apache.flink.util.OutputTag")) {
    found = typeIn(session, runtime.heap.get(value.object(), "typeInfo"));
  }
  found.basis =
      runtime.assumptions.merge(found.basis, runtime.assumptions.withoutRivals(value.basis));
  return found;
}

FoundType typeNamedBy(Session& session, Value value) {
  const jvm::Type type = classIn(session.runtime, value);
  if (!type.base) return typeIn(session, value);
  return {extractorOf(session).ofClass(type),
          session.runtime.assumptions.withoutRivals(value.basis)};
}

Rejection classRefusal(const types::TypeError& error) {
  if (error.exception != kInvalidTypes) return rejectionOf(error);
  return {kFlinkRuntime, std::string(kClassAlone)};
}

jvm::Type classIn(jvm::Runtime& runtime, Value value) {
  if (!value.isObject() || !runtime.heap.isInstance(value, "java.lang.Class")) return {};
  const std::string& name = runtime.heap[value.object()].label;
  return name.empty() ? jvm::Type() : typeOf(runtime.classes, runtime.classes.require(name));
}

void attachConstantType(Session& session, jvm::ClassId owner, std::string_view name,
                        Value constant) {
  jvm::Classes& classes = session.runtime.classes;
  if (!constant.isObject() || session.runtime.heap[constant.object()].native ||
      !classes[owner].name.starts_with("org.apache.flink.api.common.typeinfo."))
    return;
  const jvm::FieldId field = classes.findField(owner, name);
  if (!field || classes.genericTypeOf(field).typeArguments().empty()) return;
  // Its declaration says which it is, as in TypeInformation<String>.
  const jvm::Type described = classes.genericTypeOf(field).typeArguments()[0];
  const std::string className = erasedName(classes, described);
  session.runtime.heap.attach(constant.object(),
                              NativeType({className.starts_with("java.time.Local")
                                              ? types::make({Category::Time, className})
                                              : extractorOf(session).ofClass(described)}));
}

TypeRef typeArgumentOf(Session& session, Value object, std::string_view base) {
  return extractorOf(session).ofArgument(session.runtime.heap.classOf(object), base, 0);
}

Value sendTo(Session& session, Value receiver, std::string_view method,
             std::initializer_list<Value> arguments) {
  return session.library.call({jvm::CallKind::Virtual, session.runtime.heap.classOf(receiver),
                               method, receiver, arguments});
}

std::vector<Value> variableArguments(const Step& step, size_t first, Basis& basis) {
  const std::span<const Value> rest = step.call.arguments.subspan(std::min(first, step.size()));
  jvm::Runtime& runtime = step.runtime;
  if (rest.size() != 1 || !rest[0].isObject() ||
      runtime.classes[runtime.heap.classOf(rest[0])].kind != jvm::ClassKind::Array)
    return {rest.begin(), rest.end()};
  auto [elements, own] = step.session.library.iterate(rest[0], step.location());
  basis = runtime.assumptions.merge(basis, own);
  return elements.value_or(std::vector{runtime.heap.unknown({"…", step.location()}, own)});
}

const Area kTypeArea{{}, kTypeStatics};

}  // namespace joblens::flink
