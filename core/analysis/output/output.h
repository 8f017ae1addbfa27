// The outputs other than the JSON report, chosen by the name of their format.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "analysis/analysis.h"
#include "analysis/compare/comparison.h"

namespace joblens::analysis {

// "mermaid", "dot", "sarif" or "markdown". All but SARIF show only the request's job if it names
// one. Throws BadInput for another format.
std::string renderAs(std::string_view format, const Analysis& analysis, const Catalogue& catalogue);
// The same formats. SARIF has the comparison's diagnostics, and the others its verdict and a
// diagram of both versions.
std::string renderAs(std::string_view format, const Comparison& comparison, const Analysis& before,
                     const Analysis& after, const Catalogue& catalogue);

// {"status", "text"}: the text that `write` gives, or status 2 and why there is none.
std::string textAnswer(Status status, const Catalogue& catalogue,
                       const std::function<std::string()>& write);

}  // namespace joblens::analysis
