// The way into this folder: Java text in, a syntax tree out. The text may be a whole file, loose
// statements, a Markdown page or half typed. There is always a tree, and it lists the syntax
// errors.
#pragma once

#include <memory>
#include <string_view>

#include "frontend/java/syntax/tree.h"

namespace joblens::java {

// The parser looks for no more in one file.
inline constexpr size_t kMostSyntaxErrors = 20;

// The class that holds a snippet's loose members, and its loose statements as `main`.
inline constexpr std::string_view kSnippetClass = "Snippet";

// Reads whatever it can. Throws only LimitExceeded, with a location that names no file.
std::shared_ptr<const SyntaxTree> parseJava(std::string_view source);

}  // namespace joblens::java
