#pragma once

#include <string>
#include <string_view>

#include "analysis/analysis.h"
#include "analysis/compare/comparison.h"

namespace joblens::analysis {

// "mermaid", "dot", "sarif" or "markdown". All but SARIF show only the request's job if it names
// one. Throws BadInput for another format.
std::string renderAs(std::string_view format, const Analysis& analysis, const Catalogue& catalogue);
// "mermaid" and "dot" draw both versions, and "sarif" has the comparison's diagnostics.
std::string renderAs(std::string_view format, const Comparison& comparison, const Analysis& before,
                     const Analysis& after, const Catalogue& catalogue);

// {"status", "text"}.
std::string textAnswer(Status status, std::string_view text);

}  // namespace joblens::analysis
