#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace joblens {

// Finds items by name in a list that only grows. Most lists are short, and are just searched.
class NameIndex {
 public:
  // The positions of the items with this name, in order. What `nameAt` gives must stay in place.
  std::vector<uint32_t> find(std::string_view name, size_t count, const auto& nameAt) {
    using NameAt = decltype(&nameAt);
    return find(name, count, &nameAt, [](const void* function, size_t position) {
      return std::string_view((*static_cast<NameAt>(function))(position));
    });
  }

 private:
  std::vector<uint32_t> find(std::string_view name, size_t count, const void* function,
                             std::string_view (*call)(const void*, size_t));

  std::unordered_map<std::string_view, std::vector<uint32_t>> positions_;
  uint32_t indexed_ = 0;
};

}  // namespace joblens
