#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

// Stable sorting. Each use of std::sort would add about 3 kB to the module; these share one.
namespace joblens {

// The positions 0 to count - 1, in order.
std::vector<uint32_t> sortedOrder(size_t count,
                                  const std::function<bool(uint32_t, uint32_t)>& isBefore);

// Puts the item at order[i] in place i.
template <typename T>
void reorder(std::vector<T>& items, std::vector<uint32_t> order) {
  for (uint32_t start = 0; start < order.size(); ++start) {
    uint32_t place = start;
    for (; order[place] != start; place = std::exchange(order[place], place))
      std::swap(items[place], items[order[place]]);
    order[place] = place;
  }
}

template <typename T, typename Key = std::identity>
void sortBy(std::vector<T>& items, Key key = {}) {
  if (items.size() < 2) return;
  reorder(items, sortedOrder(items.size(), [&](uint32_t left, uint32_t right) {
            return std::invoke(key, items[left]) < std::invoke(key, items[right]);
          }));
}

}  // namespace joblens
