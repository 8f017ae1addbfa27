#pragma once

#include <cstdint>
#include <span>
#include <vector>

// The order in which the JDK's hash tables give their keys, as positions among hash codes that are
// in the order of insertion. A loop over a map makes its operators in this order.
namespace joblens::library {

std::vector<size_t> hashMapOrder(std::span<const int32_t> hashes, size_t buckets);
// For a ConcurrentHashMap of the default size, which is also what Properties keeps from Java 9 on.
std::vector<size_t> concurrentMapOrder(std::span<const int32_t> hashes);

}  // namespace joblens::library
