// Numbers as bits and digits, which the hash tables and parsers of other languages' libraries need.

#include <algorithm>
#include <bit>
#include <cctype>
#include <charconv>
#include <cmath>

#include "models/areas.h"

namespace joblens::library {
namespace {

// `Word` is uint32_t for Integer, and uint64_t for Long.
template <typename Word>
Word wordAt(Invocation& in, size_t index) {
  return static_cast<Word>(in.integer(in[index]));
}

Value valueOf(uint32_t word) { return Value::ofInt(static_cast<int32_t>(word)); }
Value valueOf(uint64_t word) { return Value::ofLong(static_cast<int64_t>(word)); }

template <typename Word, int kDirection>
Value rotate(Invocation& in) {
  return valueOf(std::rotl(wordAt<Word>(in, 0), kDirection * (wordAt<int>(in, 1) % 64)));
}

template <typename Word>
Value reverseBytes(Invocation& in) {
  Word word = wordAt<Word>(in, 0);
  Word reversed = 0;
  for (size_t i = 0; i < sizeof(Word); ++i, word >>= 8) reversed = reversed << 8 | (word & 0xff);
  return valueOf(reversed);
}

template <typename Word, int kRadix>
Value unsignedText(Invocation& in) {
  char digits[64];
  const auto written = std::to_chars(digits, std::end(digits), wordAt<Word>(in, 0), kRadix);
  return in.string({digits, written.ptr});
}

template <typename Word>
constexpr Row kWordMethods[] = {
    {"bitCount", [](Invocation& in) { return Value::ofInt(std::popcount(wordAt<Word>(in, 0))); }},
    {"numberOfLeadingZeros",
     [](Invocation& in) { return Value::ofInt(std::countl_zero(wordAt<Word>(in, 0))); }},
    {"numberOfTrailingZeros",
     [](Invocation& in) { return Value::ofInt(std::countr_zero(wordAt<Word>(in, 0))); }},
    {"highestOneBit", [](Invocation& in) { return valueOf(std::bit_floor(wordAt<Word>(in, 0))); }},
    {"lowestOneBit",
     [](Invocation& in) { return valueOf(wordAt<Word>(in, 0) & (~wordAt<Word>(in, 0) + 1)); }},
    {"signum",
     [](Invocation& in) { return Value::ofInt(std::clamp<int64_t>(in.integer(in[0]), -1, 1)); }},
    {"rotateLeft", rotate<Word, 1>},
    {"rotateRight", rotate<Word, -1>},
    {"reverseBytes", reverseBytes<Word>},
    {"toBinaryString", unsignedText<Word, 2>},
    {"toOctalString", unsignedText<Word, 8>},
};

double realOperand(Invocation& in) { return in.real(in.isStatic() ? in[0] : in.self); }

// A NaN's bits depend on how it was made.
double numberWithBits(Invocation& in) {
  if (std::isnan(in.real(in[0]))) throw Declined{};
  return in.real(in[0]);
}

constexpr Row kRealMethods[] = {
    {"isNaN", [](Invocation& in) { return Value::ofBoolean(std::isnan(realOperand(in))); }},
    {"isInfinite", [](Invocation& in) { return Value::ofBoolean(std::isinf(realOperand(in))); }},
    {"doubleToLongBits doubleToRawLongBits",
     [](Invocation& in) { return valueOf(std::bit_cast<uint64_t>(numberWithBits(in))); }},
    {"floatToIntBits floatToRawIntBits",
     [](Invocation& in) {
       return valueOf(std::bit_cast<uint32_t>(static_cast<float>(numberWithBits(in))));
     }},
};

// Other scripts have digits and spaces too, which only the JDK's tables know.
int asciiOperand(Invocation& in) {
  if (in.integer(in[0]) < 0 || in[0].integer > 127) throw Declined{};
  return static_cast<int>(in[0].integer);
}

Value digitValue(Invocation& in) {
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
  const int64_t radix = in.integer(in[1]);
  if (radix < 2 || radix > std::ssize(kDigits)) return Value::ofInt(-1);
  const size_t digit = kDigits.substr(0, static_cast<size_t>(radix))
                           .find(static_cast<char>(std::tolower(asciiOperand(in))));
  return Value::ofInt(digit == std::string_view::npos ? -1 : static_cast<int64_t>(digit));
}

template <int kFirst, int kLast>
Value isUnitBetween(Invocation& in) {
  return Value::ofBoolean(in.integer(in[0]) >= kFirst && in[0].integer <= kLast);
}

constexpr Row kUnitMethods[] = {
    {"digit", digitValue},
    {"isSpaceChar", [](Invocation& in) { return Value::ofBoolean(asciiOperand(in) == ' '); }},
    {"isHighSurrogate", isUnitBetween<0xd800, 0xdbff>},
    {"isLowSurrogate", isUnitBetween<0xdc00, 0xdfff>},
    {"isSurrogate", isUnitBetween<0xd800, 0xdfff>},
    {"toTitleCase",
     [](Invocation& in) { return Value::ofIntegral(in[0].kind, std::toupper(asciiOperand(in))); }},
};

constexpr Table kBitTables[] = {
    {"java.lang.Integer", kWordMethods<uint32_t>},
    {"java.lang.Long", kWordMethods<uint64_t>},
    {"java.lang.Double java.lang.Float", kRealMethods},
    {"java.lang.Character", kUnitMethods},
};

}  // namespace

const Area kBitArea{kBitTables};

}  // namespace joblens::library
