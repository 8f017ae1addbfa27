#include "base/release.h"

#include <array>

#include "base/release_traits.h"

namespace joblens {
namespace {

constexpr auto kReleases = [] {
  std::array<Release, std::size(traits::kReleaseNames)> all{};
  for (size_t i = 0; i < all.size(); ++i) {
    Release& release = all[i];
    release.name = traits::kReleaseNames[i];
    release.bit = static_cast<ReleaseSet>(1U << i);
    release.defaultJava = has(release, traits::kRunsOnJava17) ? 17 : 11;
    release.cleanerSkipsSerializable = has(release, traits::kCleanerSkipsSerializable);
    release.hasOpenContext = has(release, traits::kHasOpenContext);
  }
  return all;
}();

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
