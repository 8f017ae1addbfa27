// The Flink releases that Joblens models, and sets of them. Ask what a release does through
// release_traits.h.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace joblens {

// Bit i stands for releases()[i].
using ReleaseSet = uint16_t;
inline constexpr ReleaseSet kEveryRelease = 0x3ff;

// Everything that differs between Flink's minor releases, by name.
struct Release {
  std::string_view name;
  ReleaseSet bit;
  int defaultJava;
  // The cleaner leaves alone whatever already serializes.
  bool cleanerSkipsSerializable;
  // Rich functions have open(OpenContext).
  bool hasOpenContext;
};

// Oldest first: 1.15 to 1.20, then 2.0 to 2.3.
std::span<const Release> releases();
// Takes "1.20" or "1.20.1". Null for a release that is not modelled.
const Release* findRelease(std::string_view version);

}  // namespace joblens
