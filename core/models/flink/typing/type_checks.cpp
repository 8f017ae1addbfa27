// What Flink checks about types: keys, fields, equal inputs, and disabled generic types.
#include "base/text.h"
#include "classes/primitives.h"
#include "models/flink/typing/operator_types.h"
#include "types/explain_types.h"

namespace joblens::flink {
namespace {

using types::Category;

constexpr types::FunctionKind kKeySelector{"api.java.functions.KeySelector"};

// Empty where one of them is not known.
std::vector<types::FieldChoice> fieldChoices(const Step& step, const std::vector<Value>& given,
                                             Basis basis) {
  std::vector<types::FieldChoice> fields;
  for (const Value value : given) {
    if (!value.isIntegral() && !value.isString()) return {};
    basis = step.runtime.assumptions.merge(basis, value.basis);
    if (value.isString()) fields.emplace_back(step.runtime.heap.text(value));
    if (value.isIntegral()) fields.emplace_back(value.integer);
  }
  step.runtime.assumptions.rely(basis);
  return fields;
}

std::vector<types::FieldChoice> fieldsFrom(const Step& step, size_t index, bool takesRest) {
  jvm::Call one = step.call;
  if (!takesRest) one.arguments = one.arguments.first(std::min(index + 1, step.size()));
  Basis basis;
  const std::vector<Value> given = variableArguments(Step(step.session, one), index, basis);
  return fieldChoices(step, given, basis);
}

void doubtField(const Step& step) {
  doubtTypes(step.session, Message("types.assume.field", {{"call", step.name}}), step.location());
}

// As Class.getName gives an array of objects.
std::string runTimeName(std::string_view name) {
  std::string brackets;
  for (; name.ends_with("[]"); name.remove_suffix(2)) brackets += '[';
  if (brackets.empty()) return std::string(name);
  return jvm::findPrimitive(name) != nullptr ? "…" : concat({brackets, "L", name, ";"});
}

// Types that Flink takes from the same class come out alike, whatever is unknown about the class.
bool mayDiffer(const types::TypeInfo& left, const types::TypeInfo& right) {
  if (&left == &right) return false;
  if (left.className.empty() || left.className != right.className ||
      left.category != right.category || left.components.size() != right.components.size())
    return true;
  for (size_t i = 0; i < left.components.size(); ++i) {
    if (mayDiffer(*left.components[i].type, *right.components[i].type)) return true;
  }
  return false;
}

}  // namespace

TypeRef selectedKey(const Step& step, size_t index, Stream input) {
  const TypeRef record = inputType(step, input);
  if (TypeRef stated = statedType(step)) return stated;
  const Output key = resultOf(step, index, kKeySelector, {record}, OnErasure::Reject);
  return key.type;
}

TypeRef keyAt(const Step& step, size_t index, Stream input, bool takesRest) {
  if (step.isFunction(index) || step[index].isNull()) return selectedKey(step, index, input);
  const TypeRef record = inputType(step, input);
  const std::vector<types::FieldChoice> fields = fieldsFrom(step, index, takesRest);
  if (fields.empty() || record->is(Category::Unknown)) doubtField(step);
  const auto select = [&] {
    TypeRef key = keyOfFields(record, fields);
    for (const TypeRef& part : comparedParts(record, fields)) demandSerializer(step, part);
    return key;
  };
  return orReject(step, select, "types.bad-field");
}

void checkKeyType(const Step& step, const TypeRef& key) {
  try {
    if (checkKey(key)) return;
    doubtTypes(step.session, Message("types.assume.key", {{"type", shortName(*key)}}),
               step.location());
  } catch (const types::TypeError& error) {
    const TypeRef part = unhashableParts(key)[0];
    const char* reason = part->is(Category::Enum) ? "types.invalid-key.enum"
                         : part->isArray()        ? "types.invalid-key.array"
                                                  : "types.invalid-key.pojo";
    Rejection rejection = rejectionOf(error);
    rejection.message = Message(
        "types.invalid-key",
        {{"key", shortName(*key)}, {"reason", Message(reason, {{"type", shortName(*part)}})}});
    if (part->is(Category::Pojo))
      rejection.notes = {{Message("types.declared", {{"type", shortName(*part)}}), part->location}};
    step.session.reject(rejection, step.location());
  }
}

void checkAggregation(const Step& step, const TypeRef& record, Aggregation aggregation) {
  const std::vector<types::FieldChoice> fields = fieldsFrom(step, 0, false);
  if (fields.empty()) return doubtField(step);
  const auto check = [&] {
    TypeRef field = aggregatedField(record, fields[0]);
    const bool isSum = aggregation == Aggregation::Sum;
    if (field->is(Category::Unknown) && (isSum || field->className.empty())) doubtField(step);
    if (isSum && checkSummable(*field) && !record->is(Category::Tuple))
      demandSerializer(step, record);
    return field;
  };
  orReject(step, check, "types.bad-field");
}

TypeRef projectedType(const Step& step, const TypeRef& record) {
  const std::vector<types::FieldChoice> fields = fieldsFrom(step, 0, true);
  if (fields.empty() || record->is(Category::Unknown)) doubtField(step);
  TypeRef result = orReject(
      step, [&] { return projection(record, fields); }, "types.bad-field");
  demandSerializer(step, result);
  return result;
}

void demandEqual(const Step& step, const TypeRef& left, const TypeRef& right,
                 std::string_view exception, std::string_view text, const char* code) {
  if (!left || !right) return;
  if (!left->isKnown || !right->isKnown) {
    if (mayDiffer(*left, *right))
      doubtTypes(step.session, Message("types.assume.equal", {{"call", step.name}}),
                 step.location());
    return;
  }
  if (areEqual(*left, *right)) return;
  std::string message(text);
  for (const TypeRef& type : {right, left}) {
    if (const size_t gap = text.rfind("{}"); gap != std::string_view::npos) {
      message.replace(gap, 2, toString(*type));
      text = text.substr(0, gap);
    }
  }
  step.session.reject({exception, std::move(message), step.location(),
                       Message(code, {{"left", toString(*left)}, {"right", toString(*right)}})},
                      step.location());
}

types::SerializerOptions serializerOptions(const Environment& environment) {
  const auto isOn = [&](Option option) { return environment.options.peek(option).is("true"); };
  return {isOn(Option::ForceKryo), isOn(Option::ForceAvro), isOn(Option::ObjectReuse),
          environment.ownKryoSerializers};
}

std::optional<Rejection> serializerRefusal(Session& session, const Environment& environment,
                                           const TypeRef& type, Location call) {
  const OptionValue& allowed = environment.options.peek(Option::GenericTypes);
  if (!type || (allowed.is("true") && !allowed.basis)) return std::nullopt;
  if (kryoParts(type, {}).empty() && !mayHideKryo(*type, {})) return std::nullopt;
  if (environment.options.read(Option::GenericTypes).is("true")) return std::nullopt;
  environment.options.read(Option::ForceKryo);
  environment.options.read(Option::ForceAvro);
  const types::SerializerOptions options = serializerOptions(environment);
  if (mayHideKryo(*type, options))
    doubtTypes(session, Message("types.assume.not-generic", {{"type", shortName(*type)}}), call);
  for (const types::KryoPart& part : kryoParts(type, options)) {
    if (!part.type->is(Category::Generic)) continue;
    Rejection rejection{
        kUnsupported,
        concat({"Generic types have been disabled in the ExecutionConfig and type ",
                runTimeName(part.type->className), " is treated as a generic type."}),
        part.field ? part.field : call,
        Message("types.generic-disabled",
                {{"path", part.path}, {"reason", fallbackReason(*part.type)}}),
        failedRuleNotes(*part.type)};
    // A Scala macro writes the code that makes the serializer into the job.
    const auto macro = session.scalaTypeObjects.find(type);
    if (macro != session.scalaTypeObjects.end() &&
        (type->is(Category::CaseClass) || type->is(Category::Traversable)))
      rejection.userFrame = session.runtime.heap[macro->second.object()].location;
    if (allowed.setting.location)
      rejection.notes.push_back({Message("types.generic-disabled.here"), allowed.setting.location});
    return rejection;
  }
  return std::nullopt;
}

void demandSerializer(const Step& step, const TypeRef& type) {
  if (const auto refusal =
          serializerRefusal(step.session, step.environment(), type, step.location()))
    step.session.reject(*refusal, step.location());
}

void doubtTypes(Session& session, Message question, Location location) {
  jvm::Runtime& runtime = session.runtime;
  // Flink would not have got this far.
  if (runtime.failure) return;
  runtime.assumptions.rely(runtime.assumptions.add({.id = runtime.placeId("type", location),
                                                    .kind = AssumptionKind::Class,
                                                    .message = std::move(question),
                                                    .location = location,
                                                    .assumed = "accepted",
                                                    .choices = {"accepted"}}));
}

}  // namespace joblens::flink
