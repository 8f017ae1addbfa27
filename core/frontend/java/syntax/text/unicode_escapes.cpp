#include "frontend/java/syntax/text/unicode_escapes.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/text.h"

namespace joblens::java {
namespace {

struct UnicodeEscape {
  uint32_t value;
  size_t length;
};

std::optional<UnicodeEscape> escapedUnit(std::string_view text) {
  if (!text.starts_with("\\u")) return {};
  const size_t start = std::min(text.find_first_not_of('u', 1), text.size());
  const std::string_view digits = text.substr(start, 4);
  uint32_t unit = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16).ptr;
  if (end - digits.data() != 4) return {};
  return UnicodeEscape{unit, start + 4};
}

bool isHighSurrogate(uint32_t unit) { return unit >= 0xd800 && unit < 0xdc00; }
bool isLowSurrogate(uint32_t unit) { return unit >= 0xdc00 && unit < 0xe000; }

std::optional<UnicodeEscape> escapedCharacter(std::string_view text) {
  const std::optional<UnicodeEscape> first = escapedUnit(text);
  if (!first || first->value == 0 || isLowSurrogate(first->value)) return {};
  if (!isHighSurrogate(first->value)) return first;
  const std::optional<UnicodeEscape> second = escapedUnit(text.substr(first->length));
  if (!second || !isLowSurrogate(second->value)) return {};
  return UnicodeEscape{0x10000 + ((first->value & 0x3ff) << 10) + (second->value & 0x3ff),
                       first->length + second->length};
}

}  // namespace

TranslatedText::TranslatedText(std::string_view source)
    : fileSize_(static_cast<uint32_t>(source.size())) {
  // As in javac, the second backslash of a pair starts no escape, unless the first was one.
  bool followsBackslash = false;
  bool followsEscape = false;
  for (size_t at = 0; at < source.size();) {
    const std::string_view rest = source.substr(at);
    const std::optional<UnicodeEscape> escape =
        !followsBackslash || followsEscape ? escapedCharacter(rest) : std::nullopt;
    if (escape) {
      appendUtf8(text_, escape->value);
      at += escape->length;
      shifts_.push_back({static_cast<uint32_t>(text_.size()), static_cast<uint32_t>(at)});
    } else {
      const std::string_view plain = rest.substr(0, std::max<size_t>(rest.find('\\'), 1));
      text_ += plain;
      at += plain.size();
    }
    followsBackslash = text_.back() == '\\' && !followsBackslash;
    followsEscape = escape.has_value();
  }
}

uint32_t TranslatedText::offsetInFile(uint32_t offset) const {
  const auto next = std::ranges::upper_bound(shifts_, offset, {}, &Shift::inText);
  const Shift last = next == shifts_.begin() ? Shift{0, 0} : next[-1];
  return std::min(last.inFile + (offset - last.inText), fileSize_);
}

}  // namespace joblens::java
