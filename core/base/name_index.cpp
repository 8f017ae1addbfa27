#include "base/name_index.h"

namespace joblens {

std::vector<uint32_t> NameIndex::find(std::string_view name, size_t count, const void* function,
                                      std::string_view (*call)(const void*, size_t)) {
  constexpr size_t kMostSearched = 64;
  if (count > kMostSearched) {
    for (; indexed_ < count; ++indexed_) positions_[call(function, indexed_)].push_back(indexed_);
    const auto named = positions_.find(name);
    return named != positions_.end() ? named->second : std::vector<uint32_t>();
  }
  std::vector<uint32_t> found;
  for (uint32_t position = 0; position < count; ++position) {
    if (call(function, position) == name) found.push_back(position);
  }
  return found;
}

}  // namespace joblens
