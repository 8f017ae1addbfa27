// The core's entry points. Each takes and returns JSON text, and none throws: a bad request gives
// an answer with status 2. wasm/src/report.ts has the types.
#pragma once

#include <string>
#include <string_view>

#include "analysis/cache.h"

namespace joblens::analysis {

std::string analyze(Cache& cache, std::string_view request);
// A comparison, or with a "format" in the request, {"status", "text"}.
std::string compare(Cache& cache, std::string_view request);
// {"status", "text"}: the job at index "job" as a pipeline description, or why there is none.
std::string describe(Cache& cache, std::string_view request);
// {"status", "text"}: the analysis in the request's "format".
std::string render(Cache& cache, std::string_view request);
// {"parsedFiles"}: only parses the Java files, into the cache unless the request turns that off.
std::string parse(Cache& cache, std::string_view request);
// Takes {"entry", "request"}, and gives the refusal with which that entry point would say that it
// ran out of memory. The module traps when it does, so the package asks a new instance for this.
std::string outOfMemory(Cache& cache, std::string_view call);
// {"releases", "limits"}.
std::string about(Cache& cache, std::string_view request);

}  // namespace joblens::analysis
