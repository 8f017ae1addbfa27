#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace joblens {

// Streams compact JSON. Reports are large, and building a tree first costs more than analysing.
class JsonWriter {
 public:
  JsonWriter() = default;
  JsonWriter(const JsonWriter&) = delete;
  JsonWriter& operator=(const JsonWriter&) = delete;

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
    if constexpr (std::same_as<T, bool>) return raw(number ? "true" : "false");
    return integer(static_cast<int64_t>(number));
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

  // For this many more bytes.
  void reserve(size_t count);
  std::string take();

 private:
  JsonWriter& integer(int64_t number);
  // Makes room for `count` more bytes, and returns where they go.
  char* room(size_t count);
  // Likewise, behind the comma that a new item may need.
  char* startItem(size_t count);
  JsonWriter& endItem(char* end, bool needsComma);
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  char* quote(std::string_view text);

  // Written through a pointer: std::string's appends are calls, and cost more than the copying.
  std::string buffer_;
  char* next_ = nullptr;
  char* limit_ = nullptr;
  bool needsComma_ = false;
};

}  // namespace joblens
