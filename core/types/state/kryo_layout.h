// Kryo writes a class's fields in the order of their names, and an enum's constants by number,
// with nothing that says which is which. So it reads old data only if each stays in its place.
#pragma once

#include "types/state/snapshot.h"

namespace joblens::types {

struct LayoutChange {
  // "Order.total", or the type's text where that is what differs.
  std::string field;
  Location saved;
  Location declared;
  // False where some values, or one backend, still read back as they were.
  bool isSure = true;
};

// Empty where the new layout reads what the old one wrote.
std::optional<LayoutChange> firstChange(const std::vector<KryoField>& saved,
                                        const std::vector<KryoField>& declared);

// What Flink 2's Kryo was seen to make of the bytes of Flink 1's, with the classes unchanged.
enum class KryoUpgrade : uint8_t { Reads, MayMisread, Misreads };
KryoUpgrade upgradeOf(const Snapshot& kryo);

}  // namespace joblens::types
