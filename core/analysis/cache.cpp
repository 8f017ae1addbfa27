#include "analysis/cache.h"

#include "frontend/java/syntax/parser.h"

namespace joblens::analysis {
namespace {

// Source text kept beyond what the latest analysis used. Trees take about twenty times as much.
constexpr size_t kSpareCacheBytes = 256 << 10;
// Even an empty file's tree takes room.
constexpr size_t kBytesPerTree = 1 << 10;

}  // namespace

std::shared_ptr<const java::SyntaxTree> Cache::syntaxOf(const std::string& text, size_t& parsed) {
  auto known = trees_.find(text);
  if (known == trees_.end()) {
    known = trees_.emplace(text, Entry{java::parseJava(text)}).first;
    ++parsed;
  }
  known->second.lastUse = generation_;
  return known->second.tree;
}

void Cache::trim() {
  size_t spare = 0;
  for (const auto& [text, entry] : trees_)
    spare += entry.lastUse == generation_ ? 0 : text.size() + kBytesPerTree;
  if (spare > kSpareCacheBytes)
    std::erase_if(trees_, [&](const auto& item) { return item.second.lastUse != generation_; });
  ++generation_;
}

const Catalogue& Cache::catalogue(std::string_view language) {
  return catalogues_.try_emplace(std::string(language), language).first->second;
}

}  // namespace joblens::analysis
