#include "base/json_writer.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <utility>

namespace joblens {
namespace {

constexpr size_t kLongestEscape = 6;
constexpr size_t kLongestInteger = 20;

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

// Whether none of eight bytes is a control, a quote, a backslash or beyond ASCII.
bool isPlainWord(uint64_t word) {
  constexpr uint64_t kOnes = 0x0101010101010101;
  const uint64_t below =
      (word - kOnes * ' ') | ((word ^ kOnes * '"') - kOnes) | ((word ^ kOnes * '\\') - kOnes);
  return ((below | word) & kOnes * 0x80) == 0;
}

char* writeEscape(char* out, unsigned char byte) {
  constexpr std::string_view kHex = "0123456789abcdef";
  *out++ = '\\';
  if (byte >= 0x80) return std::copy_n("ufffd", 5, out);
  if (byte >= ' ' || byte == '\n') {
    *out++ = byte == '\n' ? 'n' : static_cast<char>(byte);
    return out;
  }
  out = std::copy_n("u00", 3, out);
  *out++ = kHex[byte >> 4];
  *out++ = kHex[byte & 15];
  return out;
}

}  // namespace

[[gnu::noinline]] void JsonWriter::reserve(size_t count) {
  const size_t used = buffer_.size() - (limit_ - next_);
  buffer_.resize(std::max(buffer_.size(), used + count));
  limit_ = buffer_.data() + buffer_.size();
  next_ = buffer_.data() + used;
}

[[gnu::always_inline]] inline char* JsonWriter::room(size_t count) {
  // At least as much again, so that the buffer doubles.
  if (static_cast<size_t>(limit_ - next_) < count) reserve(buffer_.size() + count + 1024);
  return next_;
}

[[gnu::always_inline]] inline char* JsonWriter::startItem(size_t count) {
  char* out = room(count + 1);
  if (needsComma_) *out++ = ',';
  return out;
}

JsonWriter& JsonWriter::endItem(char* end, bool needsComma) {
  next_ = end;
  needsComma_ = needsComma;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  char* out = startItem(1);
  *out = bracket;
  return endItem(out + 1, false);
}

JsonWriter& JsonWriter::close(char bracket) {
  char* out = room(1);
  *out = bracket;
  return endItem(out + 1, true);
}

char* JsonWriter::quote(std::string_view text) {
  constexpr size_t kAround = 2;
  char* out = startItem(text.size() + kAround);
  *out++ = '"';
  for (const char* in = text.data(), *end = in + text.size(); in != end;) {
    uint64_t word = 0;
    if (end - in >= 8) std::memcpy(&word, in, 8);
    if (isPlainWord(word)) {
      std::memcpy(out, &word, 8);
      in += 8;
      out += 8;
      continue;
    }
    const auto left = static_cast<size_t>(end - in);
    // The last word overlaps bytes that were copied as they are.
    if (left < 8 && text.size() >= 8) std::memcpy(&word, end - 8, 8);
    if (isPlainWord(word)) {
      std::memcpy(out + left - 8, &word, 8);
      out += left;
      break;
    }
    const auto byte = static_cast<unsigned char>(*in);
    if (byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\') {
      *out++ = *in++;
      continue;
    }
    size_t length = byte >= 0x80 ? sequenceLength({in, left}) : 0;
    if (length == 0) {
      next_ = out;
      out = writeEscape(room(kLongestEscape + left + kAround), byte);
      ++in;
    }
    for (; length > 0; --length) *out++ = *in++;
  }
  *out = '"';
  return out + 1;
}

JsonWriter& JsonWriter::beginObject() { return open('{'); }
JsonWriter& JsonWriter::endObject() { return close('}'); }
JsonWriter& JsonWriter::beginArray() { return open('['); }
JsonWriter& JsonWriter::endArray() { return close(']'); }
JsonWriter& JsonWriter::null() { return raw("null"); }
JsonWriter& JsonWriter::value(std::string_view text) { return endItem(quote(text), true); }

JsonWriter& JsonWriter::key(std::string_view name) {
  char* out = startItem(name.size() + 3);
  *out = '"';
  out = std::copy(name.begin(), name.end(), out + 1);
  *out++ = '"';
  *out++ = ':';
  return endItem(out, false);
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  return endItem(std::copy(json.begin(), json.end(), startItem(json.size())), true);
}

JsonWriter& JsonWriter::integer(int64_t number) {
  char* out = startItem(kLongestInteger);
  return endItem(std::to_chars(out, out + kLongestInteger, number).ptr, true);
}

std::string JsonWriter::take() {
  buffer_.resize(buffer_.size() - (limit_ - next_));
  next_ = limit_ = nullptr;
  return std::exchange(buffer_, {});
}

}  // namespace joblens
