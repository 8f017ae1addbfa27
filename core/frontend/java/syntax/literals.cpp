#include "frontend/java/syntax/literals.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"

namespace joblens::java {
namespace {

std::string stripIndent(std::string_view body) {
  std::vector<std::string_view> lines = split(body, '\n');
  lines.erase(lines.begin());
  size_t indent = std::string_view::npos;
  for (const std::string_view& line : lines) {
    if (!trim(line).empty() || &line == &lines.back())
      indent = std::min({indent, line.find_first_not_of(" \t"), line.size()});
  }
  std::string text;
  for (const std::string_view& line : lines) {
    if (!trim(line).empty())
      text += line.substr(indent, line.find_last_not_of(" \t\r") + 1 - indent);
    if (&line != &lines.back()) text += '\n';
  }
  return text;
}

uint32_t takeDigits(std::string_view& rest, size_t most, int base) {
  uint32_t number = 0;
  const char* end =
      std::from_chars(rest.data(), rest.data() + std::min(most, rest.size()), number, base).ptr;
  rest.remove_prefix(static_cast<size_t>(end - rest.data()));
  return number;
}

// TranslatedText has left only NUL and lone surrogates.
uint32_t takeUnicodeEscape(std::string_view& rest) {
  while (rest.starts_with('u')) rest.remove_prefix(1);
  return takeDigits(rest, 4, 16);
}

std::string unescape(std::string_view rest) {
  constexpr std::string_view kLetters = "btnfrs";
  constexpr std::string_view kMeanings = "\b\t\n\f\r ";
  std::string text;
  for (size_t slash = rest.find('\\'); slash != std::string_view::npos && slash + 1 < rest.size();
       slash = rest.find('\\')) {
    text += rest.substr(0, slash);
    rest.remove_prefix(slash + 1);
    const char c = rest[0];
    if (c == 'u') {
      appendUtf8(text, takeUnicodeEscape(rest));
    } else if (c >= '0' && c <= '7') {
      appendUtf8(text, takeDigits(rest, c <= '3' ? 3 : 2, 8));
    } else {
      const size_t letter = kLetters.find(c);
      if (c != '\n') text += letter == std::string_view::npos ? c : kMeanings[letter];
      rest.remove_prefix(1);
    }
  }
  return text.append(rest);
}

}  // namespace

std::string decodeLiteral(std::string_view literal) {
  if (literal.size() >= 6 && literal.starts_with(R"(""")"))
    return unescape(stripIndent(literal.substr(3, literal.size() - 6)));
  return literal.size() < 2 ? "" : unescape(literal.substr(1, literal.size() - 2));
}

}  // namespace joblens::java
