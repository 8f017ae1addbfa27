// The encodings of Java's DataOutput and of Flink, on top of ByteReader. Each throws
// MalformedBytes.
#pragma once

#include <string>
#include <string_view>

#include "base/bytes.h"
#include "frontend/classfile/class_file.h"

namespace joblens::savepoint {

inline std::string readUtf(ByteReader& in) {
  return classfile::fromModifiedUtf8(in.take(in.u16()));
}

inline void skipUtf(ByteReader& in) { in.take(in.u16()); }

// Bytes that follow their count.
inline std::string_view readBlock(ByteReader& in) { return in.take(in.u32()); }

// Longs that follow their count.
inline void skipLongs(ByteReader& in) {
  const uint32_t count = in.u32();
  if (count > UINT32_MAX / sizeof(int64_t)) throw MalformedBytes{};
  in.take(count * sizeof(int64_t));
}

inline void expectFormat(bool holds) {
  if (!holds) throw MalformedBytes{};
}

}  // namespace joblens::savepoint
