#include "java/session.h"

#include <algorithm>

namespace joblens::java {

Session::Session(const Program& program, const Sources& sources, const Settings& settings,
                 Diagnostics& diagnostics)
    : runtime(settings, sources, diagnostics),
      library(runtime),
      api(runtime, library),
      declarations(program, runtime),
      interpreter(declarations, api) {
  runtime.model = &api;
  runtime.invoker = &interpreter;
}

const Method& Session::methodOf(const Entry& entry) {
  ClassInfo* info = &declarations.declare(*entry.top);
  for (const Node* member : entry.path) info = &declarations.declareMember(*info, *member);
  return *std::ranges::find(declarations.complete(*info).methods, entry.method, &Method::node);
}

}  // namespace joblens::java
