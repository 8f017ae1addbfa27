// Typed indexes. A vector owns the things, and an Id points at one of them: it stays valid as the
// vector grows, and cannot be mixed up with an Id of another kind. The default Id is none, and
// false.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>

namespace joblens {

template <typename Tag>
struct Id {
  static constexpr uint32_t kNone = UINT32_MAX;
  uint32_t index = kNone;

  constexpr Id() = default;
  constexpr explicit Id(size_t position) : index(static_cast<uint32_t>(position)) {}
  constexpr explicit operator bool() const { return index != kNone; }
  constexpr auto operator<=>(const Id&) const = default;
};

}  // namespace joblens

template <typename Tag>
struct std::hash<joblens::Id<Tag>> {
  size_t operator()(joblens::Id<Tag> id) const noexcept { return id.index; }
};
