// The values of Java's quoted literals: escapes are decoded, and a text block loses its indentation
// as the language defines.
#pragma once

#include <string>
#include <string_view>

namespace joblens::java {

// The UTF-8 text of a character literal, a string literal or a text block, given with its quotes.
std::string decodeLiteral(std::string_view literal);

}  // namespace joblens::java
