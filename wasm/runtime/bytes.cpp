// The C functions on bytes that names and short texts go through. Emscripten's compare one byte at
// a time, and copy with an instruction for which engines leave WebAssembly.

#include <wasm_simd128.h>

#include <cstddef>
#include <cstdint>

namespace {

using Byte = unsigned char;

constexpr size_t kVector = sizeof(v128_t);
// From here on, the engine's own copy is the faster one.
constexpr size_t kLongCopy = 256;

template <typename Word>
Word load(const Byte* from) {
  Word word;
  __builtin_memcpy(&word, from, sizeof word);
  return word;
}

template <typename Word>
void store(Byte* to, Word word) {
  __builtin_memcpy(to, &word, sizeof word);
}

// For one to two words. It reads both before it writes, so the ranges may overlap.
template <typename Word>
void moveEnds(Byte* to, const Byte* from, size_t size) {
  const Word first = load<Word>(from);
  const Word last = load<Word>(from + size - sizeof(Word));
  store(to, first);
  store(to + size - sizeof(Word), last);
}

[[gnu::always_inline]] inline void move(Byte* to, const Byte* from, size_t size) {
  if (size < 8) {
    if (size >= 4) return moveEnds<uint32_t>(to, from, size);
    if (size >= 2) return moveEnds<uint16_t>(to, from, size);
    if (size == 1) *to = *from;
    return;
  }
  if (size <= kVector) return moveEnds<uint64_t>(to, from, size);
  if (size <= 2 * kVector) return moveEnds<v128_t>(to, from, size);
  if (size >= kLongCopy || (to > from && to < from + size)) {
    __builtin_memmove(to, from, size);
    return;
  }
  const auto last = load<v128_t>(from + size - kVector);
  for (size_t at = 0; at < size - kVector; at += kVector) store(to + at, load<v128_t>(from + at));
  store(to + size - kVector, last);
}

}  // namespace

extern "C" {

void* memcpy(void* to, const void* from, size_t size) {
  move(static_cast<Byte*>(to), static_cast<const Byte*>(from), size);
  return to;
}

void* memmove(void* to, const void* from, size_t size) __attribute__((alias("memcpy")));

void* memset(void* to, int value, size_t size) {
  if (size < kVector || size >= kLongCopy) return __builtin_memset(to, value, size);
  const v128_t filler = wasm_u8x16_splat(static_cast<Byte>(value));
  for (size_t at = 0; at < size - kVector; at += kVector)
    store(static_cast<Byte*>(to) + at, filler);
  store(static_cast<Byte*>(to) + size - kVector, filler);
  return to;
}

int memcmp(const void* left, const void* right, size_t size) {
  const auto* a = static_cast<const Byte*>(left);
  const auto* b = static_cast<const Byte*>(right);
  for (; size >= 8 && load<uint64_t>(a) == load<uint64_t>(b); size -= 8) {
    a += 8;
    b += 8;
  }
  for (; size > 0; --size, ++a, ++b) {
    if (*a != *b) return *a - *b;
  }
  return 0;
}

void* memchr(const void* bytes, int value, size_t size) {
  const auto* at = static_cast<const Byte*>(bytes);
  const auto wanted = static_cast<Byte>(value);
  for (; size >= kVector; size -= kVector, at += kVector) {
    const uint32_t found =
        wasm_i8x16_bitmask(wasm_i8x16_eq(load<v128_t>(at), wasm_u8x16_splat(wanted)));
    if (found != 0) return const_cast<Byte*>(at + __builtin_ctz(found));
  }
  for (; size > 0; --size, ++at) {
    if (*at == wanted) return const_cast<Byte*>(at);
  }
  return nullptr;
}
}
