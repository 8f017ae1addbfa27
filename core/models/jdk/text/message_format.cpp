// MessageFormat, for texts and numbers, in an English locale. It declines dates and choices.

#include <cmath>
#include <cstdio>

#include "base/limits.h"
#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/value_methods.h"

namespace joblens::library {
namespace {

struct MessageTemplate final : jvm::NativeState<MessageTemplate> {
  // Null where the locale was chosen too.
  Value text;
};

struct NumberStyle {
  size_t leastDigits = 1;
  int leastDecimals = 0;
  int mostDecimals = 3;
  bool groups = true;
};

// Takes "", "integer", and patterns such as "#", "000" and "0.0#".
NumberStyle parseNumberStyle(std::string_view style) {
  if (trim(style).empty()) return {};
  if (toLower(trim(style)) == "integer") return {.mostDecimals = 0};
  const auto takeRun = [&](char digit) {
    const size_t count = std::min(style.find_first_not_of(digit), style.size());
    style.remove_prefix(count);
    return count;
  };
  takeRun('#');
  NumberStyle result{.leastDigits = takeRun('0'), .groups = false};
  const size_t points = takeRun('.');
  result.leastDecimals = static_cast<int>(points == 1 ? takeRun('0') : 0);
  result.mostDecimals = result.leastDecimals + static_cast<int>(points == 1 ? takeRun('#') : 0);
  // DecimalFormat has rules of its own for a point with no digit on one side.
  if (!style.empty() || result.mostDecimals > 6 ||
      (points > 0 && (result.leastDigits == 0 || result.mostDecimals == 0)))
    throw Declined{};
  return result;
}

// DecimalFormat rounds the exact binary value half to even, as C does.
std::string decimalDigits(Invocation& in, Value number, int decimals) {
  if (number.isIntegral() && number.kind != Kind::Char)
    return concat({std::to_string(in.integer(number)), ".", std::string(decimals, '0')});
  if (!number.isReal() || !(std::abs(in.real(number)) < 1e9)) throw Declined{};
  std::array<char, 32> digits{};
  static_cast<void>(std::snprintf(digits.data(), digits.size(), "%#.*f", decimals, number.real));
  return digits.data();
}

std::string formatNumber(Invocation& in, Value number, const NumberStyle& style) {
  std::string text = decimalDigits(in, in.known(number), style.mostDecimals);
  const size_t sign = text.starts_with('-') ? 1 : 0;
  for (int spare = style.mostDecimals - style.leastDecimals; spare > 0 && text.back() == '0';
       --spare)
    text.pop_back();
  text.insert(sign, style.leastDigits - std::min(style.leastDigits, text.find('.') - sign), '0');
  for (size_t at = text.find('.'); style.groups && at > sign + 3; at -= 3) text.insert(at - 3, ",");
  if (text.back() == '.') text.pop_back();
  return text;
}

// What stands between braces: "0", or "0,number,#".
std::string formatElement(Invocation& in, std::string_view element, const Values& arguments) {
  const std::vector<std::string_view> parts = split(element, ',');
  const std::optional<int64_t> index = parseInteger(parts[0]);
  if (!index || *index < 0 || *index > 9999 || parts.size() > 3 ||
      (parts.size() > 1 && toLower(trim(parts[1])) != "number"))
    throw Declined{};
  const NumberStyle style = parseNumberStyle(parts.size() == 3 ? parts[2] : "");
  if (*index >= std::ssize(arguments)) return concat({"{", std::to_string(*index), "}"});
  const Value value = in.known(arguments[static_cast<size_t>(*index)]);
  if (!value.isNull() && (parts.size() > 1 || in.is(value, "java.lang.Number")))
    return formatNumber(in, value, style);
  if (in.is(value, "java.util.Date")) throw Declined{};
  return textOf(in, value);
}

Value formatMessage(Invocation& in, std::string_view rest, const Values& arguments) {
  std::string result;
  for (bool isQuoted = false; !rest.empty(); rest.remove_prefix(1)) {
    if (rest.starts_with("''")) {
      result += '\'';
      rest.remove_prefix(1);
    } else if (rest[0] == '\'') {
      isQuoted = !isQuoted;
    } else if (rest[0] == '{' && !isQuoted) {
      const size_t end = rest.find('}');
      if (end == std::string_view::npos) throw Declined{};
      result += formatElement(in, rest.substr(1, end - 1), arguments);
      enforce(limits::kStringBytes, result.size(), in.location);
      rest.remove_prefix(end);
    } else {
      result += rest[0];
    }
  }
  return in.string(result);
}

constexpr Row kMessageFormatMethods[] = {
    {"<init>",
     [](Invocation& in) {
       in.attach<MessageTemplate>(in.self).text = in.count() == 1 ? in[0] : Value();
       return Value();
     }},
    {"applyPattern",
     [](Invocation& in) {
       Value& text = in.changeNative<MessageTemplate>(in.self).text;
       if (!text.isNull()) text = in[0];
       return Value();
     }},
    {"setLocale setFormat setFormats setFormatByArgumentIndex setFormatsByArgumentIndex",
     [](Invocation& in) { return in.changeNative<MessageTemplate>(in.self).text = {}; }},
    {"format",
     [](Invocation& in) {
       if (in.isStatic()) return formatMessage(in, in.text(in[0]), in.rest(1));
       if (in.count() != 1) throw Declined{};
       return formatMessage(in, in.text(in.native<MessageTemplate>(in.self).text),
                            elementsOf(in, in[0]));
     }},
};

constexpr Table kMessageFormatTables[] = {{"java.text.MessageFormat", kMessageFormatMethods}};

}  // namespace

const Area kMessageFormatArea{kMessageFormatTables};

}  // namespace joblens::library
