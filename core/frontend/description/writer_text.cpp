#include "base/json/json_writer.h"
#include "base/text.h"
#include "frontend/description/description_writer.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {

std::string jsonString(std::string_view text) { return JsonWriter().value(text).take(); }

std::string inlineArray(std::span<const std::string> items) {
  return concat({"[", join(items, ", "), "]"});
}

MemberList& MemberList::raw(std::string_view key, std::string_view json) {
  members_.push_back(concat({jsonString(key), ": ", json}));
  return *this;
}

MemberList& MemberList::object(std::string_view key, const MemberList& members) {
  return members.size() == 0 ? *this : raw(key, members.onOneLine());
}

std::string MemberList::onOneLine() const { return concat({"{ ", join(members_, ", "), " }"}); }

std::string KeyMaker::keyFor(std::string_view name, std::string_view fallback) {
  constexpr size_t kEnough = 24;
  std::string stem;
  char previous = ' ';
  for (const char c : name.substr(0, 2 * kEnough)) {
    const bool startsWord = !isNameCharacter(previous) || (isLower(previous) && isUpper(c));
    previous = c;
    if (c == '(' || (startsWord && stem.size() >= kEnough)) break;
    if (!isNameCharacter(c)) continue;
    if (startsWord && !stem.empty()) stem += '-';
    stem += c;
  }
  stem = stem.empty() ? std::string(fallback) : toLower(stem);
  for (int& count = counts_[stem];;) {
    std::string key = ++count == 1 ? stem : concat({stem, "-", std::to_string(count)});
    if (taken_.insert(key).second) return key;
  }
}

}  // namespace joblens::formats
