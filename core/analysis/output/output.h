#pragma once

#include <string>
#include <string_view>

#include "analysis/analysis.h"

namespace joblens::analysis {

// "mermaid", "dot", "sarif" or "markdown". All but SARIF show only the request's job if it names
// one. Throws BadInput for another format.
std::string renderAs(std::string_view format, const Analysis& analysis, const Catalogue& catalogue);

}  // namespace joblens::analysis
