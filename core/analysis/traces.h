#pragma once

// The stack traces among an input's files, and the findings that they lead to.

#include "analysis/analysis.h"

namespace joblens::analysis {

std::vector<formats::Trace> findTraces(const Sources& sources);
// Whether the file holds a trace and nothing that could be a job.
bool isOnlyTrace(const Analysis& analysis, FileId file);
// Adds a diagnostic for each. Beside a job it is a note, which points at the finding behind it.
void explainTraces(Analysis& analysis);

// Indexes into the analysis' diagnostics.
struct TraceLinks {
  std::optional<size_t> explanation;
  std::optional<size_t> finding;
};
TraceLinks linksOf(const Analysis& analysis, const formats::Trace& trace);

}  // namespace joblens::analysis
