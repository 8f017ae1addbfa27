#include "runtime/runtime.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include <algorithm>
#include "base/limits.h"
#include "base/text.h"
#include "classes/primitives.h"

namespace joblens::jvm {
namespace {

// Past these a rehearsal is given up, and its assumption matters. No input is refused for them.
constexpr Limit kRehearsedSteps{"rehearsed-steps", 250'000};
// Where the job is in doubt anyway, a rehearsal can only shorten the list of what matters. It gets
// less, and the less the more has been spent.
constexpr Limit kStepsOnceInDoubt[] = {
    {"rehearsed-steps", 25'000}, {"rehearsed-steps", 2'500}, {"rehearsed-steps", 250}};
constexpr size_t kStepsPerBudget = 100'000;
constexpr Limit kAllRehearsedSteps{"all-rehearsed-steps", 5'000'000};

constexpr std::string_view kIdentityHash = "identity-hash";

struct RaisedFailure final : NativeState<RaisedFailure> {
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
  if (answer == kAbsent) return Value();
  if (anyType || name == "java.lang.String") return runtime.heap.string(answer);
  if (answer == "null") return Value();
  if (runtime.classes[type].kind == ClassKind::Enum &&
      runtime.classes[type].origin == Origin::Library) {
    return runtime.heap.enumConstant(type, answer);
  }
  return std::nullopt;
}

std::string classAssumptionId(const Class& unknown) { return "class:" + unknown.name; }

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
      classes(release),
      heap(classes, control) {}

void Runtime::raise(const Failure& thrown) {
  relyOnControl();
  const ClassId type = classes.require(thrown.exception);
  if (invoker != nullptr && invoker->catches(type)) {
    const Value exception = heap.create(type, thrown.location);
    heap.set(exception.object(), "detailMessage", heap.string(thrown.message), thrown.location);
    heap.attach<RaisedFailure>(exception.object()).failure = thrown;
    throw Thrown{exception};
  }
  if (isRehearsing()) return wouldTouchJob();
  if (!failure) failure = thrown;
}

void Runtime::throwJava(std::string_view exceptionClass, std::string message, Location location) {
  const Value exception = heap.create(exceptionClass, location);
  if (!message.empty())
    heap.set(exception.object(), "detailMessage", heap.string(std::move(message)), location);
  throw Thrown{exception};
}

Failure Runtime::failureOf(Value exception) {
  if (!exception.isObject()) return {.exception = "java.lang.Throwable"};
  const Object& object = heap[exception.object()];
  const Value message = heap.get(exception.object(), "detailMessage");
  Failure result{classes[object.type].name, message.isString() ? heap.text(message) : "", "",
                 object.location};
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

Answer Runtime::isSerializable(ClassId id) {
  if (!id) return Answer::Unknown;
  if (classes.inherits(id, "java.io.Serializable")) return Answer::Yes;
  Answer answer = Answer::No;
  for (const ClassId type : classes.ancestors(id)) {
    if (classes[type].origin != Origin::Unknown) continue;
    const std::string* declared = assumptions.answer(classAssumptionId(classes[type]));
    if (declared == nullptr) {
      answer = Answer::Unknown;
      continue;
    }
    // An answered assumption stays listed, so that the user can change the answer.
    assumeSerializable(type, classes[type].location);
    if (*declared == "serializable") return Answer::Yes;
  }
  return answer;
}

Basis Runtime::assumeSerializable(ClassId unknownClass, Location use) {
  const Class& unknown = classes[unknownClass];
  return assumptions.add({.id = classAssumptionId(unknown),
                          .kind = AssumptionKind::Class,
                          .message = Message("assume.class", {{"class", unknown.name}}),
                          .location = use ? use : unknown.location,
                          .assumed = "serializable",
                          .choices = {"serializable", "not-serializable"}});
}

void Runtime::noteChange(ModelChange change) {
  if (isRehearsing()) modelChanges_.push_back(std::move(change));
}

bool Runtime::canRehearse() const { return rehearsedSteps_ < kAllRehearsedSteps.most; }

void Runtime::spend(size_t steps, Location location) {
  if (!isRehearsing()) return enforce(limits::kSteps, steps_ += steps, location);
  enforce(kAllRehearsedSteps, rehearsedSteps_ += steps, location);
  const Limit& inDoubt = kStepsOnceInDoubt[std::min(rehearsalStart_ / kStepsPerBudget,
                                                    std::size(kStepsOnceInDoubt) - 1)];
  enforce(assumptions.certain() || rehearsesInFull ? kRehearsedSteps : inDoubt,
          rehearsedSteps_ - rehearsalStart_, location);
}

Value Runtime::leaveOpen(Assumption assumption, std::string_view label, ClassId type) {
  const Location location = assumption.location;
  const Value value = assumeUnknown(std::move(assumption), {std::string(label), location, type});
  if (value.isUnknown()) leftOpen_.insert(value.integer);
  return value;
}

Value Runtime::leaveOpen(Unknown facts) {
  const Value value = heap.unknown(std::move(facts), {});
  leftOpen_.insert(value.integer);
  return value;
}

Value Runtime::assumeUnknown(Assumption assumption, Unknown facts) {
  assumption.mayBeAbsent =
      assumption.overridable && (!facts.type || findBoxed(classes[facts.type].name) == nullptr);
  const std::string* answer = assumption.overridable ? assumptions.answer(assumption.id) : nullptr;
  if (answer != nullptr) {
    const std::optional<Value> value = parseAnswer(*this, *answer, facts.type);
    if (!value) {
      throw BadInput{Message("assume.bad-answer", {{"id", assumption.id},
                                                   {"answer", *answer},
                                                   {"type", classes.simpleName(facts.type)}}),
                     assumption.location};
    }
    assumptions.add(std::move(assumption));
    return *value;
  }
  return heap.unknown(std::move(facts), assumptions.add(std::move(assumption)));
}

Assumption Runtime::leftOutValue(Location location) const {
  return {placeId("value", location), AssumptionKind::Value, Message("assume.left-out-value"),
          location};
}

std::string Runtime::placeId(std::string_view prefix, Location location) const {
  return assumptions.questions.idOf(prefix, location, sources);
}

Value Runtime::stringOf(Value value, Location location) {
  if (value.isString()) return value;
  if (value.isUnknown())
    return heap.unknown({heap.facts(value).label, location, classes.require("java.lang.String")},
                        value.basis);
  if (!value.isObject()) return heap.string(primitiveText(value), value.basis);
  if (invoker != nullptr) {
    if (const std::optional<Value> own = invoker->invoke(value, "toString", {})) {
      return own->isObject() ? heap.string("") : stringOf(restingOn(*own, value.basis), location);
    }
  }
  const Object& object = heap[value.object()];
  const Class& type = classes[object.type];
  if (model != nullptr) {
    const DepthGuard guard(textDepth_, limits::kNesting, location);
    const Value text =
        model->call({CallKind::Virtual, object.type, "toString", value, {}, {}, {location}});
    if (text.isString() || text.isUnknown())
      return stringOf(restingOn(text, value.basis), location);
  }
  if (type.name == "java.lang.Class") return heap.string("class " + object.label, value.basis);
  return restingOn(object.label.empty() ? identityStringOf(object.type) : heap.string(object.label),
                   value.basis);
}

Value Runtime::identityStringOf(ClassId type) {
  return heap.string(identityText(classes[type].name),
                     assumptions.add({.id = std::string(kIdentityHash),
                                      .message = Message("library.assume-identity-hash"),
                                      .overridable = false,
                                      .isQuiet = true}));
}

bool Runtime::restsOnIdentityHash(Value value) const {
  return std::ranges::count(assumptions.ids(value.basis), kIdentityHash) > 0;
}

std::string identityText(std::string_view className) { return concat({className, "@HASH"}); }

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
