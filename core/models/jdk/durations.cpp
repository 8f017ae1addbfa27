#include <algorithm>
#include <cmath>

#include "models/areas.h"
#include "models/jdk/value_methods.h"
#include "models/library.h"
#include "models/unmodelled/fallback.h"

// Duration, TimeUnit, and Flink's two classes named Time.
namespace joblens::library {
namespace {

struct TimeUnit {
  // Every spelling, in constants' names and in Flink's configuration.
  std::string_view names;
  int64_t nanoseconds;
};

constexpr int64_t kMillisecond = 1'000'000;
constexpr int64_t kSecond = 1000 * kMillisecond;
constexpr int64_t kMinute = 60 * kSecond;
constexpr int64_t kHour = 60 * kMinute;
constexpr int64_t kDay = 24 * kHour;
constexpr TimeUnit kTimeUnits[] = {
    {" ns nano nanos nanosecond nanoseconds ", 1},
    {" micro micros microsecond microseconds ", 1000},
    {"  ms milli millis millisecond milliseconds ", kMillisecond},
    {" s sec secs second seconds ", kSecond},
    {" m min minute minutes ", kMinute},
    {" h hour hours ", kHour},
    {" d day days ", kDay},
};

// In nanoseconds, or an unknown. The object itself is the same whatever its length rests on.
struct Length final : jvm::NativeState<Length> {
  Value nanoseconds;
};

int64_t unitNamed(std::string_view name) {
  for (const TimeUnit& unit : kTimeUnits) {
    if (contains(unit.names, concat({" ", toLower(name), " "}))) return unit.nanoseconds;
  }
  throw Declined{};
}

int64_t scaled(int64_t amount, int64_t factor) {
  int64_t product = 0;
  // Leaves room for a sum of two.
  if (__builtin_mul_overflow(amount, factor, &product) ||
      product / 2 != std::clamp(product / 2, INT64_MIN / 4 + 1, INT64_MAX / 4 - 1))
    throw Declined{};
  return product;
}

// As Duration.toString.
std::string isoDuration(int64_t nanoseconds) {
  std::string text = "PT";
  if (const int64_t hours = nanoseconds / kHour) text += std::to_string(hours) + "H";
  if (const int64_t minutes = nanoseconds / kMinute % 60) text += std::to_string(minutes) + "M";
  const int64_t rest = nanoseconds % kMinute;
  if (rest == 0 && nanoseconds != 0) return text;
  std::string fraction = std::to_string(kSecond + std::abs(rest) % kSecond).replace(0, 1, ".");
  fraction.erase(fraction.find_last_not_of(".0") + 1);
  return concat(
      {text, rest < 0 ? "-" : "", std::to_string(std::abs(rest) / kSecond), fraction, "S"});
}

Value makeLength(Invocation& in, std::string_view className, int64_t (*measure)(Invocation& in)) {
  const Value made = in.make(className);
  Length& length = in.attach<Length>(made);
  try {
    const int64_t nanoseconds = measure(in);
    length.nanoseconds = in.runtime.restingOn(Value::ofLong(nanoseconds), in.basis);
    in.heap.change(made.object()).label = className == "java.time.Duration"
                                              ? isoDuration(nanoseconds)
                                              : std::to_string(nanoseconds / kMillisecond) + " ms";
  } catch (const Declined&) {
    length.nanoseconds =
        in.heap.unknown({std::string(in.call.name), in.location, in.classes.require("long")},
                        in.basis ? in.basis : assumeUnknownResult(in));
  }
  in.basis = {};
  return made;
}

int64_t lengthOf(Invocation& in, Value duration) {
  return in.integer(in.native<Length>(duration).nanoseconds);
}

// A duration, or an amount and the constant for its unit.
int64_t measureAmount(Invocation& in) {
  if (in[0].isObject()) return lengthOf(in, in[0]);
  return scaled(in.integer(in[0]), unitNamed(in.object(in[1]).label));
}

template <int64_t kUnit>
int64_t measureIn(Invocation& in) {
  if (in.count() != 1) throw Declined{};
  return scaled(in.integer(in[0]), kUnit);
}

int64_t measureOwn(Invocation& in) { return lengthOf(in, in.self); }

template <int64_t (*kMeasure)(Invocation& in), int64_t kSign>
int64_t measureSum(Invocation& in) {
  return scaled(measureOwn(in) + kSign * kMeasure(in), 1);
}

int64_t measureProduct(Invocation& in) { return scaled(measureOwn(in), in.integer(in[0])); }

int64_t measureQuotient(Invocation& in) {
  if (in.integer(in[0]) == 0) throw Declined{};
  return measureOwn(in) / in[0].integer;
}

template <int64_t (*kMeasure)(Invocation& in)>
Value ownLength(Invocation& in) {
  return makeLength(in, in.ownerName(), kMeasure);
}

template <int64_t (*kMeasure)(Invocation& in)>
Value durationOf(Invocation& in) {
  return makeLength(in, "java.time.Duration", kMeasure);
}

template <int64_t kUnit>
Value lengthIn(Invocation& in) {
  return Value::ofLong(measureOwn(in) / kUnit);
}

template <int64_t kUnit>
Value amountIn(Invocation& in) {
  return Value::ofLong(scaled(in.integer(in[0]), unitNamed(in.object(in.self).label)) / kUnit);
}

// Takes "10 s" and "PT1H30M".
int64_t measureText(std::string_view text) {
  const bool isIso = text.starts_with("PT");
  text.remove_prefix(isIso ? 2 : 0);
  int64_t total = 0;
  do {
    const size_t digits = std::min(text.size(), text.find_first_not_of("0123456789"));
    const std::optional<int64_t> amount = parseInteger(text.substr(0, digits));
    if (!amount) throw Declined{};
    const std::string_view unit = text.substr(digits, isIso ? 1 : std::string_view::npos);
    total = scaled(total + scaled(*amount, unitNamed(trim(unit))), 1);
    text.remove_prefix(digits + unit.size());
  } while (!text.empty());
  return total;
}

Value parseLength(Invocation& in) {
  return makeLength(in, "java.time.Duration",
                    [](Invocation& in) { return measureText(trim(in.text(in[0]))); });
}

constexpr Row kLengthMethods[] = {
    {"of fromDuration", ownLength<measureAmount>},
    {"ofNanos", ownLength<measureIn<1>>},
    {"ofMillis milliseconds", ownLength<measureIn<kMillisecond>>},
    {"ofSeconds seconds", ownLength<measureIn<kSecond>>},
    {"ofMinutes minutes", ownLength<measureIn<kMinute>>},
    {"ofHours hours", ownLength<measureIn<kHour>>},
    {"ofDays days", ownLength<measureIn<kDay>>},
    {"plus", durationOf<measureSum<measureAmount, 1>>},
    {"plusMillis", durationOf<measureSum<measureIn<kMillisecond>, 1>>},
    {"plusSeconds", durationOf<measureSum<measureIn<kSecond>, 1>>},
    {"plusMinutes", durationOf<measureSum<measureIn<kMinute>, 1>>},
    {"plusHours", durationOf<measureSum<measureIn<kHour>, 1>>},
    {"minus", durationOf<measureSum<measureAmount, -1>>},
    {"minusMillis", durationOf<measureSum<measureIn<kMillisecond>, -1>>},
    {"minusSeconds", durationOf<measureSum<measureIn<kSecond>, -1>>},
    {"minusMinutes", durationOf<measureSum<measureIn<kMinute>, -1>>},
    {"minusHours", durationOf<measureSum<measureIn<kHour>, -1>>},
    {"multipliedBy", durationOf<measureProduct>},
    {"dividedBy", durationOf<measureQuotient>},
    {"toDuration", durationOf<measureOwn>},
    {"parse parseDuration", parseLength},
    {"toNanos", lengthIn<1>},
    {"toMillis toMilliseconds", lengthIn<kMillisecond>},
    {"toSeconds getSeconds", lengthIn<kSecond>},
    {"toMinutes", lengthIn<kMinute>},
    {"toHours", lengthIn<kHour>},
    {"toDays", lengthIn<kDay>},
    {"isZero", [](Invocation& in) { return Value::ofBoolean(lengthOf(in, in.self) == 0); }},
    {"isNegative", [](Invocation& in) { return Value::ofBoolean(lengthOf(in, in.self) < 0); }},
    {"compareTo",
     [](Invocation& in) {
       return Value::ofInt(std::clamp<int64_t>(lengthOf(in, in.self) - lengthOf(in, in[0]), -1, 1));
     }},
    {"toString",
     [](Invocation& in) {
       lengthOf(in, in.self);
       return in.string(in.object(in.self).label);
     }},
};

constexpr Row kTimeUnitMethods[] = {
    {"toNanos", amountIn<1>},
    {"toMicros", amountIn<1000>},
    {"toMillis", amountIn<kMillisecond>},
    {"toSeconds", amountIn<kSecond>},
    {"toMinutes", amountIn<kMinute>},
    {"toHours", amountIn<kHour>},
    {"toDays", amountIn<kDay>},
    {"convert",
     [](Invocation& in) {
       return Value::ofLong(measureAmount(in) / unitNamed(in.object(in.self).label));
     }},
};

constexpr Table kDurationTables[] = {
    {"java.time.Duration .time.Time org.apache.flink.util.TimeUtils", kLengthMethods},
    {"java.util.concurrent.TimeUnit", kTimeUnitMethods},
};

}  // namespace

Value parseDuration(Invocation& in, std::string_view text) {
  const Value argument = in.string(text);
  const Call call{
      .kind = CallKind::Static, .name = "parse", .arguments = {&argument, 1}, .site = in.call.site};
  Invocation parse(in.runtime, in.memory, call);
  return parseLength(parse);
}

Value millisecondsOf(jvm::Runtime& runtime, Value duration) {
  const Length* length = runtime.heap.native<Length>(duration);
  if (length == nullptr)
    return runtime.heap.unknown({"duration", {}, runtime.classes.require("long")}, duration.basis);
  Value result = runtime.restingOn(length->nanoseconds, duration.basis);
  if (!result.isUnknown()) result.integer /= kMillisecond;
  return result;
}

const Area kDurationArea{kDurationTables};

}  // namespace joblens::library
