// What to do where no fix is offered. A fixer that knows why it has none gives its own advice, and
// this covers the rest, so that no failure and no accidental break is left without a next step.
#pragma once

#include "analysis/analysis.h"

namespace joblens::analysis {

// Why an edge has no fix.
enum class Hindrance : uint8_t { NoEdit, NoSource, NotTried, ChangesResults, DoesNotHelp };

Message adviceOnBreak(const flink::Job& job, chaining::EdgeId edge, Hindrance hindrance);

// By the diagnostic's code, if it is a failure with neither a fix nor advice.
void addStockAdvice(Diagnostic& diagnostic);
void addMissingAdvice(Analysis& analysis);

}  // namespace joblens::analysis
