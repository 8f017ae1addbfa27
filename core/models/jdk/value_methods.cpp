#include "models/jdk/value_methods.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "base/limits.h"
#include "classes/primitives.h"

namespace joblens::library {
namespace {

bool hasOwnEquality(Invocation& in, Value value) {
  const jvm::Class& type = in.classes[in.heap.classOf(value)];
  if (type.origin != jvm::Origin::User)
    return in.is(value, "org.apache.flink.api.java.tuple.Tuple");
  return type.kind == jvm::ClassKind::Record ||
         (in.runtime.invoker != nullptr && type.kind != jvm::ClassKind::Lambda &&
          in.runtime.invoker->overrides(in.heap.classOf(value), "equals"));
}

int64_t compareTexts(const std::u16string& left, const std::u16string& right) {
  const auto [first, second] = std::ranges::mismatch(left, right);
  if (first != left.end() && second != right.end()) return *first - *second;
  return static_cast<int64_t>(left.size()) - static_cast<int64_t>(right.size());
}

std::optional<Value> parseWhole(std::string_view text, Kind kind) {
  const std::optional<int64_t> number = parseInteger(text);
  if (!number) return std::nullopt;
  const Value narrowed = jvm::convertNumber(Value::ofLong(*number), kind);
  return narrowed.integer == *number ? std::optional(narrowed) : std::nullopt;
}

std::optional<Value> parseReal(std::string_view text, Kind kind) {
  const std::string digits(trim(text));
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  if (end == digits.c_str() || !isOneOf(end, {"", "d", "D", "f", "F"})) return std::nullopt;
  return Value::ofReal(kind, number);
}

}  // namespace

bool areEqual(Invocation& in, Value left, Value right) {
  if (in.known(left).kind != in.known(right).kind) return false;
  if (left.integer == right.integer || left.isNull()) return true;
  if (left.isString()) return in.text(left) == in.text(right);
  return left.isObject() && in.truth(in.send(left, "equals", {right}));
}

std::optional<int32_t> hashOf(Invocation& in, Value value) {
  if (in.known(value).isString()) {
    uint32_t hash = 0;
    for (const char16_t unit : toUtf16(in.text(value))) hash = hash * 31 + unit;
    return static_cast<int32_t>(hash);
  }
  if (value.isObject()) {
    const Value hash = hasOwnEquality(in, value) ? in.send(value, "hashCode") : Value();
    return hash.isIntegral() ? std::optional(static_cast<int32_t>(in.integer(hash))) : std::nullopt;
  }
  if (value.isBoolean()) return value.truth() ? 1231 : 1237;
  if (value.kind == Kind::Float) return std::bit_cast<int32_t>(static_cast<float>(value.real));
  const auto bits = static_cast<uint64_t>(value.integer);
  const bool isWide = value.kind == Kind::Long || value.kind == Kind::Double;
  return static_cast<int32_t>(isWide ? bits ^ (bits >> 32) : bits);
}

int64_t compareValues(Invocation& in, Value left, Value right, Value comparator) {
  in.spend(1);
  if (!comparator.isNull()) return in.integer(in.send(comparator, "compare", {left, right}));
  if (left.isString()) return compareTexts(toUtf16(in.text(left)), toUtf16(in.text(right)));
  if (left.isObject()) return in.integer(in.send(left, "compareTo", {right}));
  if (left.isBoolean()) return int64_t{in.truth(left)} - int64_t{in.truth(right)};
  const std::partial_ordering order = left.isIntegral() && right.isIntegral()
                                          ? in.integer(left) <=> in.integer(right)
                                          : in.real(left) <=> in.real(right);
  return int64_t{order > 0} - int64_t{order < 0};
}

void sortValues(Invocation& in, Values& values, Value comparator) {
  Values merged(values.size());
  for (size_t width = 1; width < values.size(); width *= 2) {
    for (size_t start = 0; start < values.size(); start += 2 * width) {
      const size_t middle = std::min(start + width, values.size());
      const size_t end = std::min(middle + width, values.size());
      for (size_t out = start, left = start, right = middle; out < end; ++out) {
        const bool takesLeft =
            left < middle &&
            (right == end || compareValues(in, values[left], values[right], comparator) <= 0);
        merged[out] = values[takesLeft ? left++ : right++];
      }
    }
    values.swap(merged);
  }
}

Value extremeOf(Invocation& in, const Values& values, Value comparator, Extreme extreme) {
  Value best = values.empty() ? Value() : values[0];
  for (size_t i = 1; i < values.size(); ++i) {
    const int64_t order = compareValues(in, values[i], best, comparator);
    const bool isBetter = extreme == Extreme::Least ? order < 0 : order > 0;
    best = isBetter ? in.choose(values[i], best) : in.choose(best, values[i]);
  }
  return best;
}

std::string textOf(Invocation& in, Value value) {
  return in.text(value.isObject() ? in.send(value, "toString")
                                  : in.runtime.stringOf(value, in.location));
}

std::string valueText(Invocation& in, size_t index) {
  if (!in.is(in[index], "[C") || in.declares(index, "java.lang.Object"))
    return textOf(in, in[index]);
  std::u16string units;
  for (const Value unit : in.object(in[index]).elements)
    units += static_cast<char16_t>(in.integer(unit));
  return toUtf8(units);
}

std::string joinValues(Invocation& in, std::span<const Value> values, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < values.size(); ++i) {
    text.append(i == 0 ? "" : separator).append(textOf(in, values[i]));
    enforce(limits::kStringBytes, text.size(), in.location);
  }
  return text;
}

Value parsePrimitive(Invocation& in, std::string_view text, Kind kind) {
  if (kind == Kind::Boolean) return Value::ofBoolean(toLower(text) == "true");
  in.mayThrow("java.lang.NumberFormatException");
  const std::optional<Value> number =
      kind < Kind::Float ? parseWhole(text, kind) : parseReal(text, kind);
  if (!number) in.fail(in.risk, concat({"For input string: \"", text, "\""}));
  return *number;
}

std::u16string toUtf16(std::string_view text) {
  std::u16string units;
  for (size_t i = 0; i < text.size();) {
    const auto lead = static_cast<uint8_t>(text[i++]);
    const int length = std::countl_one(lead);
    uint32_t point = lead & (0xffU >> length);
    for (int more = 1; more < length && i < text.size(); ++more)
      point = point << 6 | (static_cast<uint8_t>(text[i++]) & 0x3fU);
    if (point > 0xffff) units += static_cast<char16_t>(0xd7c0 + (point >> 10));
    units += static_cast<char16_t>(point > 0xffff ? 0xdc00 | (point & 0x3ff) : point);
  }
  return units;
}

std::string toUtf8(std::u16string_view units) {
  std::string text;
  for (size_t i = 0; i < units.size(); ++i) {
    uint32_t point = units[i];
    if (point >> 10 == 0x36 && i + 1 < units.size() && units[i + 1] >> 10 == 0x37)
      point = ((point - 0xd7c0) << 10) | (units[++i] & 0x3ffU);
    appendUtf8(text, point);
  }
  return text;
}

}  // namespace joblens::library
