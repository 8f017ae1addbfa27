// String's own methods, but for those that take a regular expression.

#include <algorithm>

#include "base/limits.h"
#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/value_methods.h"

namespace joblens::library {
namespace {

// A string, or a character that may be given as an int.
std::u16string soughtUnits(Invocation& in, Value value) {
  return value.isIntegral() ? std::u16string(1, static_cast<char16_t>(in.integer(value)))
                            : toUtf16(in.text(value));
}

template <bool kIsLast>
Value findInString(Invocation& in) {
  const auto units = in.units(in.self);
  const std::u16string sought = soughtUnits(in, in[0]);
  const int64_t from = in.count() == 2 ? in.integer(in[1]) : (kIsLast ? INT32_MAX : 0);
  if (kIsLast && from < 0) return Value::ofInt(-1);
  const auto start = static_cast<size_t>(std::max<int64_t>(from, 0));
  const size_t found = kIsLast ? units->rfind(sought, start) : units->find(sought, start);
  const size_t passed = kIsLast || found == std::u16string::npos ? units->size() : found - start;
  in.spend(passed / 64 * (sought.size() / 64 + 1));
  return Value::ofInt(found == std::u16string::npos ? -1 : static_cast<int64_t>(found));
}

Value substringOf(Invocation& in) {
  const auto units = in.units(in.self);
  const size_t end = in.count() == 2 ? in.position(in[1], std::ssize(*units)) : units->size();
  const size_t begin = in.position(in[0], static_cast<int64_t>(end));
  in.spend((end - begin) / 16);
  return in.string(toUtf8(units->substr(begin, end - begin)));
}

Value repeatText(Invocation& in) {
  const size_t times =
      in.amount(in[0], "java.lang.IllegalArgumentException", "count is negative: ");
  std::string text(in.text(in.self));
  const auto size =
      static_cast<size_t>(std::min<uint64_t>(uint64_t{times} * text.size(), UINT32_MAX));
  enforce(limits::kStringBytes, size, in.location);
  while (text.size() < size) text += text;
  text.resize(size);
  return in.string(text);
}

Value replaceLiteral(Invocation& in) {
  const auto units = in.units(in.self);
  const std::u16string sought = soughtUnits(in, in[0]);
  const std::u16string replacement = soughtUnits(in, in[1]);
  in.spend(units->size() / 16);
  std::u16string result;
  size_t from = 0;
  for (size_t at = units->find(sought); at != std::u16string::npos;
       at = units->find(sought, at + std::max<size_t>(sought.size(), 1))) {
    result.append(*units, from, at - from).append(replacement);
    enforce(limits::kStringBytes, result.size(), in.location);
    from = at + sought.size();
  }
  return in.string(toUtf8(result.append(*units, from)));
}

Value startsWithText(Invocation& in) {
  const auto units = in.units(in.self);
  const int64_t from = in.count() == 2 ? in.integer(in[1]) : 0;
  return Value::ofBoolean(from >= 0 && from <= std::ssize(*units) &&
                          std::u16string_view(*units).substr(from).starts_with(*in.units(in[0])));
}

// Other letters have cases too, which only the JDK's tables know.
const std::string& textWithAsciiCases(Invocation& in, Value text) {
  const auto hasUnknownCase = [](char16_t unit) {
    return unit >= 0xb5 && (unit < 0x2e00 || unit >= 0xa640);
  };
  if (std::ranges::any_of(*in.units(text), hasUnknownCase)) throw Declined{};
  return in.text(text);
}

Value formatString(Invocation& in) {
  if (!in.isStatic()) return in.string(formatText(in, in.text(in.self), in.rest(0)));
  const size_t first = in.is(in[0], "java.util.Locale") ? 1 : 0;
  return in.string(formatText(in, in.text(in[first]), in.rest(first + 1)));
}

// Also stands for String's constructors.
// `new String(bytes)`, for UTF-8 only.
Value decodeBytes(Invocation& in) {
  std::string text;
  for (const Value byte : in.object(in[0]).elements) text += static_cast<char>(in.integer(byte));
  const bool isUtf8 = in.count() == 1 || in.is(in[1], "sun.nio.cs.UTF_8") ||
                      (in[1].isString() && toUpper(in.text(in[1])) == "UTF-8");
  if (in.count() > 2 || !isUtf8 || toUtf8(toUtf16(text)) != text) throw Declined{};
  return in.string(text);
}

Value stringValueOf(Invocation& in) {
  if (in.is(in[0], "[B") && !in.declares(0, "java.lang.Object")) return decodeBytes(in);
  if (in.count() == 0) return in.string("");
  if (in.is(in[0], "[C") && in.count() == 3) {
    const std::u16string units = toUtf16(valueText(in, 0));
    const size_t first = in.position(in[1], std::ssize(units));
    return in.string(toUtf8(
        units.substr(first, in.position(in[2], static_cast<int64_t>(units.size() - first)))));
  }
  if (in.count() > 1 || in.is(in[0], "[B")) throw Declined{};
  return in.string(valueText(in, 0));
}

Value matchesRegion(Invocation& in) {
  const size_t first = in.count() - 4;
  const int64_t length = std::max<int64_t>(in.integer(in[first + 3]), 0);
  const auto regionOf = [&](Value text, Value start) -> std::optional<std::u16string> {
    const bool ignoresCase = first == 1 && in.truth(in[0]);
    const std::u16string units =
        ignoresCase ? toUtf16(toLower(textWithAsciiCases(in, text))) : *in.units(text);
    if (in.integer(start) < 0 || start.integer + length > std::ssize(units)) return std::nullopt;
    return units.substr(static_cast<size_t>(start.integer), static_cast<size_t>(length));
  };
  const auto own = regionOf(in.self, in[first]);
  return Value::ofBoolean(own && own == regionOf(in[first + 1], in[first + 2]));
}

constexpr Row kStringMethods[] = {
    {"regionMatches", matchesRegion},
    {"length", [](Invocation& in) { return Value::ofInt(std::ssize(*in.units(in.self))); }},
    {"isEmpty", [](Invocation& in) { return Value::ofBoolean(in.units(in.self)->empty()); }},
    {"isBlank", [](Invocation& in) { return Value::ofBoolean(trim(in.text(in.self)).empty()); }},
    {"charAt",
     [](Invocation& in) {
       const auto units = in.units(in.self);
       return Value::ofIntegral(Kind::Char, (*units)[in.position(in[0], std::ssize(*units) - 1)]);
     }},
    {"equalsIgnoreCase",
     [](Invocation& in) {
       return Value::ofBoolean(!in.known(in[0]).isNull() &&
                               toLower(in.text(in.self)) == toLower(in.text(in[0])));
     }},
    {"contentEquals",
     [](Invocation& in) { return Value::ofBoolean(in.text(in.self) == in.text(in[0])); }},
    {"compareTo",
     [](Invocation& in) {
       return Value::ofInt(compareValues(in, in.string(in.text(in.self)), in[0]));
     }},
    {"contains",
     [](Invocation& in) { return Value::ofBoolean(contains(in.text(in.self), in.text(in[0]))); }},
    {"startsWith", startsWithText},
    {"endsWith",
     [](Invocation& in) { return Value::ofBoolean(in.text(in.self).ends_with(in.text(in[0]))); }},
    {"indexOf", findInString<false>},
    {"lastIndexOf", findInString<true>},
    {"substring subSequence", substringOf},
    {"trim strip", [](Invocation& in) { return in.string(trim(in.text(in.self))); }},
    {"toLowerCase",
     [](Invocation& in) { return in.string(toLower(textWithAsciiCases(in, in.self))); }},
    {"toUpperCase",
     [](Invocation& in) { return in.string(toUpper(textWithAsciiCases(in, in.self))); }},
    {"concat", [](Invocation& in) { return in.string(in.text(in.self) + in.text(in[0])); }},
    {"repeat", repeatText},
    {"replace", replaceLiteral},
    {"toCharArray",
     [](Invocation& in) {
       Values characters;
       const auto units = in.units(in.self);
       for (const char16_t unit : *units) characters.push_back(Value::ofIntegral(Kind::Char, unit));
       return in.heap.createArray("char", std::move(characters), in.location);
     }},
    {"intern", returnSelf},
    {"format formatted", formatString},
    {"valueOf", stringValueOf},
    {"join",
     [](Invocation& in) {
       const bool isIterable = in.count() == 2 && in.is(in[1], "java.lang.Iterable");
       return in.string(
           joinValues(in, isIterable ? elementsOf(in, in[1]) : in.rest(1), in.text(in[0])));
     }},
};

constexpr Table kStringTables[] = {

    {"java.lang.CharSequence", kStringMethods},
};

}  // namespace

const Area kStringArea{kStringTables};

}  // namespace joblens::library
