// Finds the Java in a page that was copied as plain text: a blog, or a question with its stack
// trace. No fence marks the code there, so each statement or class must show that it is one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace joblens::java {

// The page with all but its Java blanked, so that every byte keeps its offset. Empty for a text
// with no Java, or with no sentence and no stack frame outside its classes and comments.
std::optional<std::string> codeOfPage(std::string_view page);

}  // namespace joblens::java
