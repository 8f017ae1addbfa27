// Just enough of Java's lexical rules to scan a text before it is parsed. Any bytes are safe to
// give.
#pragma once

#include <cstddef>
#include <string_view>

namespace joblens::java {

inline bool isWordByte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         c == '$' || (c & 0x80) != 0;
}

// Empty where the text starts with no word.
std::string_view leadingWord(std::string_view text);

struct Literal {
  size_t length;
  bool isClosed;
};

// The string, text block or character that starts the text.
Literal scanLiteral(std::string_view text);

// Words, literals and other characters, without white space and comments. What parsing costs
// follows this count, which is quick to take.
size_t countTokens(std::string_view source);

}  // namespace joblens::java
