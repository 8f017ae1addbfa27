#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace joblens {

// Streams compact JSON. Reports are large, and building a tree first costs more than analysing.
class JsonWriter {
 public:
  JsonWriter& beginObject();
  JsonWriter& endObject();
  JsonWriter& beginArray();
  JsonWriter& endArray();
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

  std::string take() { return std::move(out_); }

 private:
  JsonWriter& integer(int64_t number);
  void separate();

  std::string out_;
  bool needsComma_ = false;
};

}  // namespace joblens
