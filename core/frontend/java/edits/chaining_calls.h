// Edits of the calls and classes that decide on chaining.
#pragma once

#include <optional>

#include "base/source.h"
#include "frontend/java/syntax/tree.h"

namespace joblens::java {

// Deletes a call from a fluent chain, given the text from its receiver's end to its own. Where only
// a name would be left of the statement, that goes too. Comments stay.
TextEdit removeCall(const SyntaxTree& tree, std::string_view text, Location selector);

// Adds a line of code at the end of the class that `type` points into.
std::optional<TextEdit> appendToClass(const SyntaxTree& tree, std::string_view text, Location type,
                                      std::string_view member);

}  // namespace joblens::java
