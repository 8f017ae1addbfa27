#include "base/json_writer.h"

#include <array>
#include <charconv>

namespace joblens {
namespace {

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

void appendEscape(std::string& out, unsigned char byte) {
  constexpr std::string_view kHex = "0123456789abcdef";
  if (byte >= 0x80) {
    out += "\\ufffd";
  } else if (byte == '\n') {
    out += "\\n";
  } else if (byte < ' ') {
    out.append("\\u00").append({kHex[byte >> 4], kHex[byte & 15]});
  } else {
    out.append({'\\', static_cast<char>(byte)});
  }
}

}  // namespace

void JsonWriter::separate() {
  if (needsComma_) out_ += ',';
  needsComma_ = true;
}

JsonWriter& JsonWriter::beginObject() {
  raw("{").needsComma_ = false;
  return *this;
}

JsonWriter& JsonWriter::beginArray() {
  raw("[").needsComma_ = false;
  return *this;
}

JsonWriter& JsonWriter::endObject() {
  needsComma_ = false;
  return raw("}");
}

JsonWriter& JsonWriter::endArray() {
  needsComma_ = false;
  return raw("]");
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  out_ += ':';
  needsComma_ = false;
  return *this;
}

JsonWriter& JsonWriter::null() { return raw("null"); }

JsonWriter& JsonWriter::raw(std::string_view json) {
  separate();
  out_ += json;
  return *this;
}

JsonWriter& JsonWriter::integer(int64_t number) {
  std::array<char, 24> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  return raw({digits.data(), static_cast<size_t>(end - digits.data())});
}

JsonWriter& JsonWriter::value(std::string_view text) {
  separate();
  out_ += '"';
  size_t copied = 0;
  for (size_t i = 0; i < text.size();) {
    const auto byte = static_cast<unsigned char>(text[i]);
    const size_t plain = byte >= 0x80 ? sequenceLength(text.substr(i))
                         : byte >= ' ' && byte != '"' && byte != '\\' ? 1
                                                                      : 0;
    if (plain == 0) {
      out_ += text.substr(copied, i - copied);
      appendEscape(out_, byte);
      copied = ++i;
    }
    i += plain;
  }
  out_ += text.substr(copied);
  out_ += '"';
  return *this;
}

}  // namespace joblens
