// The types of sources: from a connector, an input format, or the records themselves.
#include <algorithm>
#include <unordered_set>

#include "models/flink/typing/operator_types.h"
#include "models/flink/typing/record_hazards.h"

namespace joblens::flink {
namespace {

using types::Category;

// What the source's own class gives the first type parameter of `base`. Throws TypeError.
TypeRef declaredType(const Step& step, std::string_view base) {
  jvm::Runtime& runtime = step.runtime;
  const Value source = step[0];
  if (!source.isObject() || runtime.heap[source.object()].opaque ||
      runtime.classes[runtime.heap.classOf(source)].kind == jvm::ClassKind::Lambda ||
      runtime.classes.unknownAncestor(runtime.heap.classOf(source)))
    return types::unknownType();
  if (runtime.assumptions.hasRivals(source.basis)) runtime.rely(source);
  return typeArgumentOf(step.session, source, base);
}

Output erasedSource(const Step& step, std::string_view name, Message reason) {
  return {.erased = Erased{step.call.locationOf(0), std::string(name), std::move(reason)}};
}

void checkElements(const Step& step, const std::vector<Value>& elements, const TypeRef& type) {
  jvm::Runtime& runtime = step.runtime;
  if (type->is(Category::Unknown) || type->isArray() || type->className == "java.lang.Object")
    return;
  for (const Value element : elements) {
    const jvm::ClassId own = runtime.heap.classOf(element);
    const bool isShown = !element.isObject() || (runtime.classes[own].origin == jvm::Origin::User &&
                                                 !runtime.classes.unknownAncestor(own));
    if (element.basis || element.isUnknown() || !isShown) continue;
    if (element.isNull())
      return step.reject(kIllegalArgument, "The collection contains a null element");
    if (runtime.classes.inherits(own, type->className)) continue;
    const jvm::Type viewed = typeNamed(runtime.classes, type->className);
    return step.reject(kIllegalArgument,
                       "The elements in the collection are not all subclasses of " +
                           types::canonicalName(runtime.classes, viewed));
  }
}

// Which of the elements comes first rests on an assumption, and could change the type.
bool dependsOnOrder(jvm::Heap& heap, const std::vector<Value>& elements,
                    const types::TypeInfo& first) {
  return first.is(Category::Tuple) || first.is(Category::Row) ||
         std::ranges::any_of(elements, [&](Value element) {
           return heap.classOf(element) != heap.classOf(elements[0]);
         });
}

bool statesRecordType(const Step& step, Elements given) {
  return step.size() > 1 &&
         (given == Elements::Collected || step.is(0, "api.common.typeinfo.TypeInformation") ||
          step.runtime.heap.isInstance(step[0], "java.lang.Class"));
}

// The records of the call, whose first is at `first` where they are listed.
std::vector<Value> recordsOf(const Step& step, Elements given, size_t first, Basis& basis) {
  jvm::Runtime& runtime = step.runtime;
  if (given == Elements::Listed) {
    const jvm::Type whole = typeOf(runtime.classes, runtime.heap.classOf(step[first]));
    // An array of primitives is one record.
    if (whole.dimensions == 1 && whole.is(jvm::Type::Form::Primitive) && step.size() == first + 1)
      return {step[first]};
    return variableArguments(step, first, basis);
  }
  if (!step[0].isObject()) return {};
  jvm::Iteration all = step.session.library.iterate(step[0], step.location());
  basis = all.basis;
  return std::move(all.elements).value_or(std::vector<Value>());
}

}  // namespace

Output sourceOutput(const Step& step, std::string_view base, std::string_view name) {
  if (TypeRef stated = statedType(step)) return {std::move(stated)};
  try {
    const std::optional<FoundType> produced = producedType(step.session, step[0]);
    if (produced && produced->type) return {settle(step, *produced)};
    if (produced) step.runtime.assumptions.rely(produced->basis);
    return {declaredType(step, base)};
  } catch (const types::TypeError& error) {
    if (error.exception == kInvalidTypes)
      return erasedSource(step, name, {"types.erased-result.quote", {{"text", error.message}}});
    step.session.reject(rejectionOf(error), step.location());
    return {};
  }
}

Output formatOutput(const Step& step, const std::optional<Rejection>& untyped) {
  if (TypeRef stated = statedType(step)) return {std::move(stated)};
  try {
    const std::optional<FoundType> produced = producedType(step.session, step[0]);
    if (!produced) return {declaredType(step, "org.apache.flink.api.common.io.InputFormat")};
    if (produced->type) return {settle(step, *produced)};
    step.runtime.assumptions.rely(produced->basis);
    if (!step.is(0, "api.common.io.FileInputFormat"))
      return erasedSource(step, step.text, Message("types.erased-result.null"));
    step.reject("java.lang.NullPointerException", "Unspecified output type information.");
  } catch (const types::TypeError& error) {
    step.session.reject(untyped.value_or(rejectionOf(error)), step.location());
  }
  return {};
}

Location findUnwritableElement(const Step& step, Elements given, const TypeRef& type) {
  jvm::Runtime& runtime = step.runtime;
  // An older JVM lets Kryo read what a lambda captures.
  if (runtime.settings.java < 16 || !type->isKnown || kryoParts(type, {}).empty()) return {};
  Basis basis;
  const std::vector<Value> records =
      recordsOf(step, given, statesRecordType(step, given) ? 1 : 0, basis);
  const Location record =
      findRecordUnderKryo(runtime, records, type, serializerOptions(step.environment()));
  if (record && !basis) return record;
  std::unordered_set<ObjectId> seen;
  for (std::vector pending(step.call.arguments.begin(), step.call.arguments.end());
       !pending.empty();) {
    const Value value = pending.back();
    pending.pop_back();
    if (!value.isObject() || value.basis || !seen.insert(value.object()).second) continue;
    const jvm::Object& object = runtime.heap[value.object()];
    const jvm::Class& own = runtime.classes[object.type];
    if (own.kind == jvm::ClassKind::Lambda && !own.fields.empty()) return object.location;
    pending.insert(pending.end(), object.elements.begin(), object.elements.end());
    if (own.origin != jvm::Origin::User || own.kind == jvm::ClassKind::Enum) continue;
    for (const jvm::Slot& slot : object.slots) {
      const jvm::Field& field = runtime.classes[slot.field];
      if (!field.isTransient && field.role == jvm::FieldRole::Declared)
        pending.push_back(slot.value);
    }
  }
  return {};
}

void checkListedRecords(const Step& step, Elements given, Stream source) {
  const chaining::StreamNode& node = step.session[source.id].node;
  const types::SerializerOptions options = serializerOptions(step.environment());
  if (!node.outputType || kryoParts(node.outputType, options).empty()) return;
  Basis unused;
  reportBrittleElements(step.runtime,
                        recordsOf(step, given, statesRecordType(step, given) ? 1 : 0, unused), node,
                        options);
}

TypeRef elementType(const Step& step, Elements given) {
  jvm::Runtime& runtime = step.runtime;
  const size_t typeAt = given == Elements::Listed ? 0 : 1;
  const bool isStated = statesRecordType(step, given);
  Basis basis;
  const std::vector<Value> elements = recordsOf(step, given, isStated ? 1 : 0, basis);
  if (!isStated && elements.empty()) return types::unknownType();
  try {
    const FoundType found = isStated ? typeNamedBy(step.session, step[typeAt])
                                     : typeOfRecord(step.session, elements[0]);
    if (!isStated && basis && dependsOnOrder(runtime.heap, elements, *found.type))
      runtime.assumptions.rely(basis);
    if (!basis) checkElements(step, elements, found.type);
    return settle(step, found);
  } catch (const types::TypeError& error) {
    runtime.assumptions.rely(basis);
    const Rejection untyped{
        "java.lang.RuntimeException",
        "Could not create TypeInformation for type …",
        {},
        Message("types.untyped-elements", {{"call", step.name}, {"text", error.message}})};
    step.session.reject(error.exception == kInvalidTypes ? untyped : rejectionOf(error),
                        step.location());
    return types::unknownType();
  }
}

}  // namespace joblens::flink
