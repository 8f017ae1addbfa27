// The whole boundary between JavaScript and the core: JSON text in, JSON text out, and a
// callback for ranges of binary files. No class
// crosses it, so JavaScript never has C++ memory to free.

#include <emscripten/bind.h>

#include <string>
#include <string_view>
#include <utility>

#include "analysis/api.h"

namespace {

using joblens::analysis::Cache;

Cache& instanceCache() {
  static Cache cache;
  return cache;
}

// The answer is a view of UTF-8 bytes that lasts until the next call. Embind would convert a
// string by scanning it twice in JavaScript, which for a large report takes as long as the
// analysis.
emscripten::val viewOf(std::string text) {
  static std::string answer;
  answer = std::move(text);
  return emscripten::val(emscripten::typed_memory_view(answer.size(), answer.data()));
}

// `read` fills a view of the module's memory from one of the request's binary files.
template <std::string (*kEntryPoint)(Cache&, std::string_view)>
emscripten::val withCache(const std::string& request, const emscripten::val& read) {
  instanceCache().host = [read](std::string_view handle, uint64_t offset, std::span<char> into) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(into.data());
    return read(std::string(handle), static_cast<double>(offset),
                emscripten::typed_memory_view(into.size(), bytes))
        .isTrue();
  };
  return viewOf(kEntryPoint(instanceCache(), request));
}

}  // namespace

EMSCRIPTEN_BINDINGS(joblens) {
  namespace analysis = joblens::analysis;
  emscripten::function("analyze", &withCache<analysis::analyze>);
  emscripten::function("compare", &withCache<analysis::compare>);
  emscripten::function("describe", &withCache<analysis::describe>);
  emscripten::function("render", &withCache<analysis::render>);
  emscripten::function("parse", &withCache<analysis::parse>);
  emscripten::function("outOfMemory", &withCache<analysis::outOfMemory>);
  emscripten::function("about", &withCache<analysis::about>);
}
