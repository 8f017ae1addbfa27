// The bounds on the work that an input can ask for. They count things, never time, so an input is
// refused in the same way on every machine. docs/limits.md says what each counts, and a test keeps
// its numbers equal to these.
#pragma once

#include <cstddef>
#include <string_view>

#include "base/source.h"

namespace joblens {

struct Limit {
  std::string_view name;
  size_t most;
};

namespace limits {
inline constexpr Limit kFileBytes{"file-bytes", 4 << 20};
inline constexpr Limit kBrokenFileBytes{"broken-file-bytes", 512 << 10};
inline constexpr Limit kInputBytes{"input-bytes", 32 << 20};
inline constexpr Limit kFileTokens{"file-tokens", 1'000'000};
inline constexpr Limit kInputTokens{"input-tokens", 5'000'000};
inline constexpr Limit kBrokenTokens{"broken-tokens", 30'000};
inline constexpr Limit kAllBrokenTokens{"all-broken-tokens", 300'000};
inline constexpr Limit kFiles{"files", 10'000};
inline constexpr Limit kJarEntries{"jar-entries", 1'000'000};
inline constexpr Limit kJarEntryBytes{"jar-entry-bytes", 16 << 20};
inline constexpr Limit kUnpackedBytes{"unpacked-bytes", 512 << 20};
inline constexpr Limit kNesting{"nesting", 200};
inline constexpr Limit kCallDepth{"call-depth", 1'200};
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// Mutations often make a loop endless, and each would cost as much as a thousand other inputs.
inline constexpr Limit kSteps{"steps", 50'000};
#else
inline constexpr Limit kSteps{"steps", 20'000'000};
#endif
inline constexpr Limit kObjects{"objects", 1'000'000};
inline constexpr Limit kElements{"elements", 4'000'000};
inline constexpr Limit kStringBytes{"string-bytes", 16 << 20};
inline constexpr Limit kAllStringBytes{"all-string-bytes", 128 << 20};
inline constexpr Limit kOperators{"operators", 100'000};
inline constexpr Limit kEdges{"edges", 400'000};
inline constexpr Limit kAllGraphParts{"all-graph-parts", 1'000'000};
inline constexpr Limit kJobs{"jobs", 1'000};
inline constexpr Limit kAll[] = {
    kFileBytes,     kBrokenFileBytes, kInputBytes,    kFileTokens,  kInputTokens,
    kBrokenTokens,  kAllBrokenTokens, kFiles,         kNesting,     kCallDepth,
    kSteps,         kObjects,         kElements,      kStringBytes, kAllStringBytes,
    kOperators,     kEdges,           kAllGraphParts, kJobs,        kJarEntries,
    kJarEntryBytes, kUnpackedBytes};
}  // namespace limits

// Ends the analysis with a refusal that names the limit.
struct LimitExceeded {
  Limit limit;
  Location location;
};

inline void enforce(const Limit& limit, size_t amount, Location location = {}) {
  if (amount > limit.most) throw LimitExceeded{limit, location};
}

// Counts one level of recursion for as long as it lives.
class DepthGuard {
 public:
  // A step that takes more of the stack than most counts as several.
  DepthGuard(size_t& depth, const Limit& limit, Location location, size_t weight = 1)
      : depth_(depth), weight_(weight) {
    enforce(limit, depth + weight, location);
    depth_ += weight;
  }
  DepthGuard(const DepthGuard&) = delete;
  DepthGuard& operator=(const DepthGuard&) = delete;
  ~DepthGuard() { depth_ -= weight_; }

 private:
  size_t& depth_;
  size_t weight_;
};

}  // namespace joblens
