// The hash from which Flink derives operator IDs. It must match Flink's bit for bit, since
// savepoints find their operators by those IDs.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace joblens::chaining {

using Hash128 = std::array<uint8_t, 16>;

// MurmurHash3, x64, 128 bits, seed 0, with both halves little-endian.
Hash128 murmur3(std::string_view bytes);
std::string toHex(const Hash128& hash);

}  // namespace joblens::chaining
