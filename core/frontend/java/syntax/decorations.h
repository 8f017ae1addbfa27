// Finds what came along with code that was copied from a page. It is overwritten with spaces, so
// every byte keeps its offset.
#pragma once

#include <string>
#include <string_view>

namespace joblens::java {

// Blanks what a page put around the code: Markdown prose and fences, and line numbers.
void blankDecorations(std::string& text);

// The length of the no-break or other odd space that starts the text, or 0.
size_t oddSpaceLength(std::string_view text);
// Trims odd spaces too.
std::string_view withoutIndent(std::string_view line);

}  // namespace joblens::java
