#include "chaining/murmur3.h"

#include <bit>

namespace joblens::chaining {
namespace {

constexpr uint64_t kLowFactor = 0x87c37b91114253d5;
constexpr uint64_t kHighFactor = 0x4cf5ad432745937f;

// Bytes past the end count as zero.
uint64_t wordAt(std::string_view bytes, size_t offset) {
  uint64_t word = 0;
  for (size_t i = 0; i < 8 && offset + i < bytes.size(); ++i)
    word |= uint64_t{static_cast<uint8_t>(bytes[offset + i])} << (8 * i);
  return word;
}

uint64_t scrambleLow(uint64_t word) { return std::rotl(word * kLowFactor, 31) * kHighFactor; }
uint64_t scrambleHigh(uint64_t word) { return std::rotl(word * kHighFactor, 33) * kLowFactor; }

uint64_t avalanche(uint64_t word) {
  word = (word ^ word >> 33) * 0xff51afd7ed558ccd;
  word = (word ^ word >> 33) * 0xc4ceb9fe1a85ec53;
  return word ^ word >> 33;
}

}  // namespace

Hash128 murmur3(std::string_view bytes) {
  uint64_t low = 0;
  uint64_t high = 0;
  size_t offset = 0;
  for (; offset + 16 <= bytes.size(); offset += 16) {
    low = (std::rotl(low ^ scrambleLow(wordAt(bytes, offset)), 27) + high) * 5 + 0x52dce729;
    high = (std::rotl(high ^ scrambleHigh(wordAt(bytes, offset + 8)), 31) + low) * 5 + 0x38495ab5;
  }
  low ^= scrambleLow(wordAt(bytes, offset)) ^ bytes.size();
  high ^= scrambleHigh(wordAt(bytes, offset + 8)) ^ bytes.size();
  low += high;
  high = avalanche(high + low);
  low = avalanche(low) + high;
  high += low;
  Hash128 hash{};
  for (size_t i = 0; i < 8; ++i) {
    hash[i] = static_cast<uint8_t>(low >> (8 * i));
    hash[i + 8] = static_cast<uint8_t>(high >> (8 * i));
  }
  return hash;
}

std::string toHex(const Hash128& hash) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text(2 * hash.size(), '0');
  char* out = text.data();
  for (const uint8_t byte : hash) {
    *out++ = kDigits[byte >> 4];
    *out++ = kDigits[byte & 15];
  }
  return text;
}

}  // namespace joblens::chaining
