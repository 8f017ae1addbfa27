// Small operations on UTF-8 text that the standard library lacks. They know case and white space
// only in ASCII, and no locale. Java's own string methods are in models/jdk/text.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace joblens {

std::string concat(std::initializer_list<std::string_view> parts);
std::string join(std::span<const std::string> parts, std::string_view separator);
// Keeps empty pieces. The pieces point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trim(std::string_view text);
std::string toLower(std::string_view text);
std::string toUpper(std::string_view text);
bool contains(std::string_view text, std::string_view part);
bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts);
bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices);
// What follows the last of `separators`, or all of the text.
std::string_view afterLast(std::string_view text, std::string_view separators);
std::string_view baseName(std::string_view path);
// A whole decimal integer with an optional sign.
std::optional<int64_t> parseInteger(std::string_view text);
void appendUtf8(std::string& text, uint32_t codePoint);
// Cuts at a character boundary and adds an ellipsis.
std::string shorten(std::string_view text, size_t bytes);
// The fewest insertions, deletions and replacements that turn one into the other.
size_t editDistance(std::string_view left, std::string_view right);

// Lets a map with std::string keys be searched by a string_view.
struct TextHash : std::hash<std::string_view> {
  using is_transparent = void;
};

}  // namespace joblens
