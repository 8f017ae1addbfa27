#pragma once

// What the files that write a job as a pipeline description share. The result is meant to be edited
// by hand.

#include <unordered_map>
#include <unordered_set>

#include "closure/function.h"

namespace joblens::formats {

std::string jsonString(std::string_view text);
// "[a, b]".
std::string inlineArray(std::span<const std::string> items);

// The members of a JSON object, laid out for people, which the report's writer does not do.
class MemberList {
 public:
  MemberList& raw(std::string_view key, std::string_view json);
  MemberList& text(std::string_view key, std::string_view value) {
    return raw(key, jsonString(value));
  }
  MemberList& number(std::string_view key, int value) { return raw(key, std::to_string(value)); }
  MemberList& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
  template <typename Enum>
  MemberList& word(std::string_view key, std::span<const std::string_view> words, Enum value) {
    return text(key, words[static_cast<size_t>(value)]);
  }
  // Left out where it is empty.
  MemberList& object(std::string_view key, const MemberList& members);

  size_t size() const { return members_.size(); }
  std::span<const std::string> members() const { return members_; }
  std::string onOneLine() const;

 private:
  std::vector<std::string> members_;
};

// Short keys that tell what they stand for: "flat-map", "flat-map-2".
class KeyMaker {
 public:
  std::string keyFor(std::string_view name, std::string_view fallback);

 private:
  std::unordered_map<std::string, int> counts_;
  std::unordered_set<std::string> taken_;
};

// Adds all that a function reaches to `objects`, and gives the key of the function itself.
std::string writeObjects(const closure::Function& function, KeyMaker& keys, MemberList& objects);

}  // namespace joblens::formats
