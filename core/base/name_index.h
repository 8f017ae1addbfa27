// Finds items by name in a list that only grows, such as a class's members. It catches up with the
// list at each search, so adding an item need not tell it.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace joblens {

class NameIndex {
 public:
  // The positions of the items with this name, in order. What `nameAt` gives must stay in place.
  std::vector<uint32_t> find(std::string_view name, size_t count, const auto& nameAt) {
    for (; indexed_ < count; ++indexed_) positions_[nameAt(indexed_)].push_back(indexed_);
    const auto named = positions_.find(name);
    return named != positions_.end() ? named->second : std::vector<uint32_t>();
  }

 private:
  std::unordered_map<std::string_view, std::vector<uint32_t>> positions_;
  uint32_t indexed_ = 0;
};

}  // namespace joblens
