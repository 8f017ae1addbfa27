#include "base/release.h"

namespace joblens {
namespace {

constexpr Release kReleases[] = {
    {"1.15", 1 << 0, 11, false, false}, {"1.16", 1 << 1, 11, false, false},
    {"1.17", 1 << 2, 11, false, false}, {"1.18", 1 << 3, 17, true, false},
    {"1.19", 1 << 4, 17, true, true},   {"1.20", 1 << 5, 17, true, true},
    {"2.0", 1 << 6, 17, true, true},    {"2.1", 1 << 7, 17, true, true},
    {"2.2", 1 << 8, 17, true, true},    {"2.3", 1 << 9, 17, true, true},
};

}  // namespace

std::span<const Release> releases() { return kReleases; }

const Release* findRelease(std::string_view version) {
  for (const Release& release : kReleases) {
    if (!version.starts_with(release.name)) continue;
    const std::string_view rest = version.substr(release.name.size());
    if (rest.empty() || rest[0] == '.' || rest[0] == '-') return &release;
  }
  return nullptr;
}

}  // namespace joblens
