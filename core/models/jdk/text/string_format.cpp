// String.format, in an English locale.

#include <cmath>
#include <cstdio>

#include "base/limits.h"
#include "models/jdk/value_methods.h"

namespace joblens::library {
namespace {

// What stands between % and the conversion's letter.
struct Specifier {
  std::optional<size_t> argument;
  std::string_view flags;
  size_t width = 0;
  std::optional<size_t> precision;
  char conversion = 0;
};

std::string_view takeWhile(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

size_t takeCount(std::string_view& text) {
  const std::string_view digits = takeWhile(text, "0123456789");
  if (digits.size() > 4) throw Declined{};
  return static_cast<size_t>(parseInteger(digits).value_or(0));
}

Specifier takeSpecifier(std::string_view& text) {
  Specifier result;
  std::string_view ahead = text;
  if (const size_t index = takeCount(ahead); ahead.starts_with('$')) {
    result.argument = index - 1;
    text = ahead.substr(1);
  }
  result.flags = takeWhile(text, "-0+,");
  result.width = takeCount(text);
  if (!takeWhile(text, ".").empty()) result.precision = takeCount(text);
  if (text.empty()) throw Declined{};
  result.conversion = text[0];
  text.remove_prefix(1);
  return result;
}

// Java rounds the shortest decimal form half up, where C rounds the binary value to even.
std::string formatFixed(double number, size_t precision) {
  if (!std::isfinite(number)) throw Declined{};
  const double nudged = std::nextafter(number, number * 2);
  std::string text(precision + 320, '\0');
  const int length = std::snprintf(text.data(), text.size(), "%.*f", static_cast<int>(precision),
                                   precision < 10 ? nudged : number);
  text.resize(static_cast<size_t>(length));
  return text;
}

std::string formatHexadecimal(uint64_t number) {
  std::string digits;
  do {
    digits.insert(digits.begin(), "0123456789abcdef"[number % 16]);
  } while ((number /= 16) != 0);
  return digits;
}

std::string convertArgument(Invocation& in, const Specifier& specifier, Value value) {
  switch (specifier.conversion | 0x20) {
    case 's':
      return toUtf8(toUtf16(textOf(in, value)).substr(0, specifier.precision.value_or(SIZE_MAX)));
    case 'c':
      return toUtf8(std::u16string(1, static_cast<char16_t>(in.integer(value))));
    case 'b':
      return (in.known(value).isBoolean() ? value.truth() : !value.isNull()) ? "true" : "false";
    case 'd':
      return value.isNull() ? textOf(in, value) : std::to_string(in.integer(value));
    case 'x':
      return formatHexadecimal(static_cast<uint64_t>(in.integer(value)) &
                               (value.kind == Kind::Long ? UINT64_MAX : UINT32_MAX));
    case 'f':
      return formatFixed(in.real(value), specifier.precision.value_or(6));
    default:
      throw Declined{};
  }
}

std::string applyFlags(std::string text, const Specifier& specifier) {
  if (contains(specifier.flags, "+") && !text.starts_with('-')) text.insert(0, "+");
  const size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  if (contains(specifier.flags, ",")) {
    for (size_t at = std::min(text.find('.'), text.size()); at > sign + 3; at -= 3)
      text.insert(at - 3, ",");
  }
  const size_t padding = specifier.width - std::min(specifier.width, toUtf16(text).size());
  if (contains(specifier.flags, "0")) return text.insert(sign, padding, '0');
  return text.insert(contains(specifier.flags, "-") ? text.size() : 0, padding, ' ');
}

}  // namespace

std::string formatText(Invocation& in, std::string_view format, const Values& arguments) {
  std::string result;
  size_t nextArgument = 0;
  for (size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%')) {
    result += format.substr(0, at);
    format.remove_prefix(at + 1);
    const Specifier specifier = takeSpecifier(format);
    if (specifier.conversion == '%' || specifier.conversion == 'n') {
      result += specifier.conversion == '%' ? '%' : '\n';
      continue;
    }
    const size_t index = specifier.argument ? *specifier.argument : nextArgument++;
    if (index >= arguments.size()) throw Declined{};
    const std::string text =
        applyFlags(convertArgument(in, specifier, arguments[index]), specifier);
    result += specifier.conversion < 'a' ? toUpper(text) : text;
    enforce(limits::kStringBytes, result.size(), in.location);
  }
  return result.append(format);
}

}  // namespace joblens::library
