// Writes compact JSON as it goes, so that a large report needs no tree. The writer places commas
// and escapes strings, and its output is always valid UTF-8. The caller balances the brackets.
#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <string>
#include <string_view>

namespace joblens {

class JsonWriter {
 public:
  JsonWriter& beginObject();
  JsonWriter& endObject();
  JsonWriter& beginArray();
  JsonWriter& endArray();
  // The name must need no escapes.
  JsonWriter& key(std::string_view name);
  JsonWriter& null();
  // Bytes that are not UTF-8 become U+FFFD.
  JsonWriter& value(std::string_view text);
  template <std::integral T>
  JsonWriter& value(T number) {
    if constexpr (std::same_as<T, bool>) {
      return raw(number ? "true" : "false");
    } else {
      char digits[24];
      return raw({digits, std::to_chars(digits, std::end(digits), number).ptr});
    }
  }
  // Text that is JSON already.
  JsonWriter& raw(std::string_view json);

  JsonWriter& field(std::string_view name, const auto& content) { return key(name).value(content); }
  // An array with `write(item)` called for each item.
  JsonWriter& array(std::string_view name, const auto& items, const auto& write) {
    key(name).beginArray();
    for (const auto& item : items) write(item);
    return endArray();
  }

  std::string take();

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  void startItem();
  size_t putSpecial(std::string_view rest);
  void put(char c);
  void put(std::string_view bytes);
  void flush();

  std::string text_;
  // What follows `text_`. Appending each few bytes to a string would be most of a report's cost.
  std::array<char, 1024> pending_;
  size_t pendingSize_ = 0;
  bool needsComma_ = false;
};

}  // namespace joblens
