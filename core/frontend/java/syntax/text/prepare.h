// The step before parsing. It rewrites what people paste but the grammar does not take, such as
// `...` and curly quotes, in place, so that the tree's offsets are those of the text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "frontend/java/syntax/tree.h"

namespace joblens::java {

// The identifier that stands for `...` where an expression is expected.
inline constexpr std::string_view kLeftOutExpression = "$$";
// What stands for the dots in a record pattern's name.
inline constexpr char kPatternDot = '$';

// Pasted text made fit for the grammar. Every byte keeps its offset.
struct PreparedText {
  std::string text;
  // Where a `...` stood for left-out statements, members or calls, in order.
  std::vector<uint32_t> ellipses;
  // The first quote or bracket that is never closed. It is a better place to point at than where
  // the parser gives up. Brackets still open at the end of the text are closed there.
  std::optional<SyntaxError> unclosed;
};

// Blanks Markdown prose, comments, odd spaces and ellipses. Throws LimitExceeded for brackets
// nested too deep.
PreparedText prepare(std::string_view source);

}  // namespace joblens::java
