// The whole boundary between JavaScript and the core: JSON text in, JSON text out. No class
// crosses it, so JavaScript never has C++ memory to free.

#include <emscripten/bind.h>

#include <string>
#include <string_view>

#include "analysis/api.h"

namespace {

using joblens::analysis::Cache;

Cache& instanceCache() {
  static Cache cache;
  return cache;
}

template <std::string (*kEntryPoint)(Cache&, std::string_view)>
std::string withCache(const std::string& request) {
  return kEntryPoint(instanceCache(), request);
}

}  // namespace

EMSCRIPTEN_BINDINGS(joblens) {
  namespace analysis = joblens::analysis;
  emscripten::function("analyze", &withCache<analysis::analyze>);
  emscripten::function("compare", &withCache<analysis::compare>);
  emscripten::function("describe", &withCache<analysis::describe>);
  emscripten::function("render", &withCache<analysis::render>);
  emscripten::function("parse", &withCache<analysis::parse>);
  emscripten::function("about", &withCache<analysis::about>);
}
