#include "base/json/json_writer.h"

#include <algorithm>
#include <utility>

namespace joblens {
namespace {

constexpr size_t kLargeText = 32 << 20;
constexpr size_t kRoomForLargeText = 224 << 20;

// The length of the UTF-8 sequence that starts `text`, or 0 where it is malformed.
size_t sequenceLength(std::string_view text) {
  const auto byte = [&](size_t i) { return static_cast<unsigned char>(text[i]); };
  const size_t length = byte(0) >= 0xf5   ? 0
                        : byte(0) >= 0xf0 ? 4
                        : byte(0) >= 0xe0 ? 3
                        : byte(0) >= 0xc2 ? 2
                                          : 0;
  if (length == 0 || length > text.size()) return 0;
  for (size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xc0) != 0x80) return 0;
  }
  const bool overlong = (byte(0) == 0xe0 && byte(1) < 0xa0) || (byte(0) == 0xf0 && byte(1) < 0x90);
  const bool noCharacter =
      (byte(0) == 0xed && byte(1) >= 0xa0) || (byte(0) == 0xf4 && byte(1) >= 0x90);
  return overlong || noCharacter ? 0 : length;
}

bool isPlainAscii(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return byte >= ' ' && byte < 0x80 && c != '"' && c != '\\';
}

}  // namespace

void JsonWriter::flush() {
  // A string that keeps doubling leaves as much again behind, which WebAssembly never gives back.
  if (text_.size() > kLargeText && text_.capacity() < kRoomForLargeText)
    text_.reserve(kRoomForLargeText);
  text_.append(pending_.data(), std::exchange(pendingSize_, 0));
}

void JsonWriter::put(char c) {
  if (pendingSize_ == pending_.size()) flush();
  pending_[pendingSize_++] = c;
}

void JsonWriter::put(std::string_view bytes) {
  for (const char c : bytes) put(c);
}

// Writes the character that starts `rest`, which is not plain ASCII, and returns its length.
size_t JsonWriter::putSpecial(std::string_view rest) {
  constexpr std::string_view kHex = "0123456789abcdef";
  const auto byte = static_cast<unsigned char>(rest[0]);
  if (byte >= 0x80) {
    const size_t length = sequenceLength(rest);
    put(length > 0 ? rest.substr(0, length) : "\\ufffd");
    return std::max<size_t>(length, 1);
  }
  put('\\');
  if (byte >= ' ' || byte == '\n') {
    put(byte == '\n' ? 'n' : rest[0]);
  } else {
    put("u00");
    put(kHex[byte >> 4]);
    put(kHex[byte & 15]);
  }
  return 1;
}

void JsonWriter::startItem() {
  if (needsComma_) put(',');
  needsComma_ = true;
}

JsonWriter& JsonWriter::open(char bracket) {
  startItem();
  put(bracket);
  needsComma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  put(bracket);
  needsComma_ = true;
  return *this;
}

JsonWriter& JsonWriter::beginObject() { return open('{'); }
JsonWriter& JsonWriter::endObject() { return close('}'); }
JsonWriter& JsonWriter::beginArray() { return open('['); }
JsonWriter& JsonWriter::endArray() { return close(']'); }
JsonWriter& JsonWriter::null() { return raw("null"); }

JsonWriter& JsonWriter::key(std::string_view name) {
  open('"');
  put(name);
  put("\":");
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  open('"');
  while (!text.empty()) {
    const std::string_view plain(text.begin(), std::ranges::find_if_not(text, isPlainAscii));
    put(plain);
    text.remove_prefix(plain.size());
    if (!text.empty()) text.remove_prefix(putSpecial(text));
  }
  return close('"');
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  startItem();
  put(json);
  return *this;
}

std::string JsonWriter::take() {
  flush();
  return std::exchange(text_, {});
}

}  // namespace joblens
