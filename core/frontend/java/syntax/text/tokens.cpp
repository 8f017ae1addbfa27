#include "frontend/java/syntax/text/tokens.h"

#include <algorithm>

namespace joblens::java {

std::string_view leadingWord(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, isWordByte)};
}

Literal scanLiteral(std::string_view text) {
  const bool isBlock = text.starts_with(R"(""")");
  const std::string_view quote = text.substr(0, isBlock ? 3 : 1);
  size_t at = quote.size();
  for (; at < text.size() && (isBlock || text[at] != '\n'); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == quote[0] && text.substr(at).starts_with(quote))
      return {at + quote.size(), true};
  }
  return {std::min(at, text.size()), false};
}

size_t countTokens(std::string_view source) {
  size_t tokens = 0;
  while (!source.empty()) {
    const char first = source[0];
    size_t length = 1;
    if (first == '/' && source.starts_with("//")) {
      length = source.find_first_of("\r\n");
    } else if (first == '/' && source.starts_with("/*")) {
      length = std::min(source.find("*/", 2), source.size()) + 2;
    } else if (static_cast<unsigned char>(first) > ' ') {
      ++tokens;
      if (first == '"' || first == '\'') length = scanLiteral(source).length;
      if (isWordByte(first)) length = leadingWord(source).size();
    }
    source.remove_prefix(std::min(length, source.size()));
  }
  return tokens;
}

}  // namespace joblens::java
