// Helpers for text that has no parser: logs, build files, prose. The views that they return point
// into the text that was given.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

namespace joblens::formats {

inline constexpr size_t kNowhere = std::string_view::npos;

inline bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
inline bool isLower(char c) { return c >= 'a' && c <= 'z'; }
inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
inline bool isNameCharacter(char c) { return isUpper(c) || isLower(c) || isDigit(c) || c == '_'; }
inline bool isKeyCharacter(char c) { return isNameCharacter(c) || c == '.' || c == '-'; }

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> prefixes);
// Also skips the no-break spaces and byte order marks that come with copied text.
size_t skipBlanks(std::string_view text, size_t at);
// Without their line ends, of whichever kind. They point into `text`.
std::vector<std::string_view> linesOf(std::string_view text);

// With its closing separator. Empty at the top.
std::string_view folderOf(std::string_view path);

}  // namespace joblens::formats
