#pragma once

// Input that is not text. It stays with the host, which hands over the ranges that are asked for,
// so a large file is never copied into the core.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace joblens {

// Fills `into` from the host's file with this handle. False where it cannot.
using HostReader =
    std::function<bool(std::string_view handle, uint64_t offset, std::span<char> into)>;

struct BinaryFile {
  std::string name;
  uint64_t size = 0;
  std::function<bool(uint64_t offset, std::span<char> into)> read;

  // Empty where the host cannot read it.
  std::string head(size_t count) const {
    std::string bytes(static_cast<size_t>(std::min<uint64_t>(count, size)), '\0');
    return read(0, bytes) ? bytes : std::string();
  }
};

// Bytes that are not in the format that their reader expects. Whoever knows the file's name words
// the error.
struct MalformedBytes {};

// Reads big-endian numbers, as the JVM writes them. It throws MalformedBytes at the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

  std::string_view take(size_t count) {
    if (count > bytes_.size() - position_) throw MalformedBytes{};
    position_ += count;
    return bytes_.substr(position_ - count, count);
  }
  template <typename T>
  T read() {
    uint64_t number = 0;
    for (const char byte : take(sizeof(T))) number = number << 8 | static_cast<uint8_t>(byte);
    return static_cast<T>(number);
  }
  uint8_t u8() { return read<uint8_t>(); }
  uint16_t u16() { return read<uint16_t>(); }
  uint32_t u32() { return read<uint32_t>(); }

  size_t position() const { return position_; }
  bool atEnd() const { return position_ == bytes_.size(); }

 private:
  std::string_view bytes_;
  size_t position_ = 0;
};

}  // namespace joblens
