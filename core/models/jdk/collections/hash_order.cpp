#include "models/jdk/collections/hash_order.h"

#include <algorithm>
#include <numeric>

namespace joblens::library {
namespace {

using Buckets = std::vector<std::vector<size_t>>;

size_t bucketOf(int32_t hash, size_t buckets) {
  const auto bits = static_cast<uint32_t>(hash);
  return (bits ^ bits >> 16) & (buckets - 1);
}

// The end of a chain that goes to one bucket stays as it is. What comes before it is reversed.
Buckets growConcurrently(const Buckets& table, std::span<const int32_t> hashes) {
  Buckets grown(table.size() * 2);
  const auto target = [&](size_t position) { return bucketOf(hashes[position], grown.size()); };
  for (const std::vector<size_t>& chain : table) {
    size_t tail = chain.size();
    while (tail > 0 && target(chain[tail - 1]) == target(chain.back())) --tail;
    for (size_t i = tail; i-- > 0;) grown[target(chain[i])].push_back(chain[i]);
    for (size_t i = tail; i < chain.size(); ++i) grown[target(chain[i])].push_back(chain[i]);
  }
  return grown;
}

}  // namespace

std::vector<size_t> hashMapOrder(std::span<const int32_t> hashes, size_t buckets) {
  std::vector<size_t> order(hashes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](size_t index) { return bucketOf(hashes[index], buckets); });
  return order;
}

std::vector<size_t> concurrentMapOrder(std::span<const int32_t> hashes) {
  Buckets table(16);
  for (size_t i = 0; i < hashes.size(); ++i) {
    table[bucketOf(hashes[i], table.size())].push_back(i);
    if ((i + 1) * 4 >= table.size() * 3) table = growConcurrently(table, hashes);
  }
  std::vector<size_t> order;
  for (const std::vector<size_t>& chain : table)
    order.insert(order.end(), chain.begin(), chain.end());
  return order;
}

}  // namespace joblens::library
