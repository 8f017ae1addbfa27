#include "base/sort.h"

#include <algorithm>
#include <numeric>

namespace joblens {

std::vector<uint32_t> sortedOrder(size_t count,
                                  const std::function<bool(uint32_t, uint32_t)>& isBefore) {
  std::vector<uint32_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  const auto compare = [&](uint32_t left, uint32_t right) { return isBefore(left, right); };
  if (!std::is_sorted(order.begin(), order.end(), compare))
    std::stable_sort(order.begin(), order.end(), compare);
  return order;
}

}  // namespace joblens
