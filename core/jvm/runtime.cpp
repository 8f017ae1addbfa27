#include "jvm/runtime.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "base/limits.h"
#include "base/text.h"
#include "jvm/primitives.h"

namespace joblens::jvm {
namespace {

struct RaisedFailure final : Native {
  explicit RaisedFailure(Failure raised) : failure(std::move(raised)) {}
  Failure failure;
};

// Empty where the answer does not fit the type.
std::optional<Value> parseAnswer(Runtime& runtime, const std::string& answer, ClassId type) {
  const std::string_view name = type ? std::string_view(runtime.classes[type].name) : "";
  const Primitive* primitive = findBoxed(name);
  const bool anyType = !type || name == "java.lang.Object";
  if ((anyType || name == "java.lang.Boolean") && isOneOf(answer, {"true", "false"}))
    return Value::ofBoolean(answer == "true");
  if (const std::optional<int64_t> number = parseInteger(answer)) {
    if (anyType)
      return convertNumber(Value::ofLong(*number),
                           *number == static_cast<int32_t>(*number) ? Kind::Int : Kind::Long);
    if (primitive != nullptr && primitive->kind != Kind::Boolean)
      return convertNumber(Value::ofLong(*number), primitive->kind);
  }
  if (primitive != nullptr) {
    char* end = nullptr;
    const double real = std::strtod(answer.c_str(), &end);
    if (primitive->kind < Kind::Float || answer.empty() || *end != '\0') return std::nullopt;
    return Value::ofReal(primitive->kind, real);
  }
  if (anyType || name == "java.lang.String") return runtime.heap.string(answer);
  if (answer == "null") return Value();
  if (runtime.classes[type].kind == ClassKind::Enum &&
      runtime.classes[type].origin == Origin::Library) {
    return runtime.heap.enumConstant(type, answer);
  }
  return std::nullopt;
}

std::string primitiveText(Value value) {
  if (value.isNull()) return "null";
  if (value.isBoolean()) return value.truth() ? "true" : "false";
  if (value.isReal()) return formatReal(value.real, value.kind == Kind::Float);
  if (value.kind != Kind::Char) return std::to_string(value.integer);
  std::string text;
  appendUtf8(text, static_cast<uint32_t>(value.integer));
  return text;
}

}  // namespace

Runtime::Runtime(const Settings& settings, const Sources& sources, Diagnostics& diagnostics)
    : settings(settings),
      release(*settings.release),
      sources(sources),
      diagnostics(diagnostics),
      assumptions(settings.answers),
      classes(release, assumptions),
      heap(classes) {}

void Runtime::raise(const Failure& thrown) {
  relyOnControl();
  const ClassId type = classes.require(thrown.exception);
  if (invoker != nullptr && invoker->catches(type)) {
    const Value exception = heap.create(type, thrown.span);
    heap.set(exception.object(), "detailMessage", heap.string(thrown.message), thrown.span);
    heap[exception.object()].native = std::make_unique<RaisedFailure>(thrown);
    throw Thrown{exception};
  }
  if (!failure) failure = thrown;
}

void Runtime::throwJava(std::string_view exceptionClass, std::string message, Span span) {
  const Value exception = heap.create(exceptionClass, span);
  if (!message.empty())
    heap.set(exception.object(), "detailMessage", heap.string(std::move(message)), span);
  throw Thrown{exception};
}

Failure Runtime::failureOf(Value exception) {
  if (!exception.isObject()) return {.exception = "java.lang.Throwable"};
  const Object& object = heap[exception.object()];
  const Value message = heap.get(exception.object(), "detailMessage");
  Failure result{classes[object.type].name, message.isString() ? heap.text(message) : "", "",
                 object.span};
  Value cause = exception;
  for (size_t depth = 0; cause.isObject() && depth < limits::kNesting.most; ++depth) {
    if (const RaisedFailure* raised = heap.native<RaisedFailure>(cause)) {
      result.notSerializable = raised->failure.notSerializable;
      break;
    }
    cause = heap.get(cause.object(), "cause");
  }
  return result;
}

Value Runtime::restingOn(Value value, Basis basis) {
  value.basis = assumptions.merge(value.basis, basis);
  return value;
}

Basis Runtime::basisOf(const Call& call) {
  Basis basis = call.receiver.basis;
  for (const Value argument : call.arguments) basis = assumptions.merge(basis, argument.basis);
  return basis;
}

Value Runtime::assumeUnknown(Assumption assumption, Unknown facts) {
  const std::string* answer = assumption.overridable ? assumptions.answer(assumption.id) : nullptr;
  if (answer != nullptr) {
    const std::optional<Value> value = parseAnswer(*this, *answer, facts.type);
    if (!value) {
      throw BadInput{Message("assume.bad-answer", {{"id", assumption.id},
                                                   {"answer", *answer},
                                                   {"type", classes.simpleName(facts.type)}}),
                     assumption.span};
    }
    assumptions.add(std::move(assumption));
    return *value;
  }
  return heap.unknown(std::move(facts), assumptions.add(std::move(assumption)));
}

Assumption Runtime::leftOutValue(Span span) const {
  return {placeId("value", span), AssumptionKind::Value, Message("assume.left-out-value"), span};
}

std::string Runtime::placeId(std::string_view prefix, Span span) const {
  if (!span) return std::string(prefix);
  const SourceFile& file = sources[span.file];
  const Position at = file.position(span.begin);
  return concat({prefix, ":", afterLast(file.name(), "/\\"), ":", std::to_string(at.line), ":",
                 std::to_string(at.column)});
}

Value Runtime::stringOf(Value value, Span span) {
  if (value.isString()) return value;
  if (value.isUnknown())
    return heap.unknown({heap.facts(value).label, span, classes.require("java.lang.String")},
                        value.basis);
  if (!value.isObject()) return heap.string(primitiveText(value), value.basis);
  if (invoker != nullptr) {
    if (const std::optional<Value> own = invoker->invoke(value, "toString", {})) {
      return own->isObject() ? heap.string("") : stringOf(restingOn(*own, value.basis), span);
    }
  }
  const Object& object = heap[value.object()];
  const Class& type = classes[object.type];
  if (model != nullptr) {
    const DepthGuard guard(textDepth_, limits::kNesting, span);
    const Value text =
        model->call({CallKind::Virtual, object.type, "toString", value, {}, {}, {span}});
    if (text.isString() || text.isUnknown()) return stringOf(restingOn(text, value.basis), span);
  }
  if (type.name == "java.lang.Class") return heap.string("class " + object.label, value.basis);
  return heap.string(object.label.empty() ? type.name + "@HASH" : object.label, value.basis);
}

std::string formatReal(double number, bool isFloat) {
  if (std::isnan(number)) return "NaN";
  if (std::signbit(number)) return "-" + formatReal(-number, isFloat);
  if (std::isinf(number)) return "Infinity";
  // The shortest digits that read back the same. std::to_chars would add 100 kB of tables.
  std::array<char, 32> buffer{};
  for (int precision = 1; precision <= 16; ++precision) {
    static_cast<void>(std::snprintf(buffer.data(), buffer.size(), "%.*e", precision, number));
    const double back = std::strtod(buffer.data(), nullptr);
    if (isFloat ? Value::ofReal(Kind::Float, back).real == number : back == number) break;
  }
  const std::vector<std::string_view> parts = split(buffer.data(), 'e');
  const int64_t exponent = parseInteger(parts[1]).value_or(0);
  if (number != 0 && (exponent < -3 || exponent >= 7))
    return concat({parts[0], "E", std::to_string(exponent)});
  std::string digits = concat({parts[0].substr(0, 1), parts[0].substr(2)});
  if (exponent < 0) {
    if (digits.back() == '0') digits.pop_back();
    return "0." + std::string(static_cast<size_t>(-exponent - 1), '0') + digits;
  }
  const auto point = static_cast<size_t>(exponent + 1);
  digits.resize(std::max(digits.size(), point + 1), '0');
  return digits.insert(point, ".");
}

}  // namespace joblens::jvm
