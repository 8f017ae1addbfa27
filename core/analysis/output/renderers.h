// One function for each format of output.h. Users' text is escaped for the format, so that a name
// is never read as markup.
#pragma once

#include <span>

#include "analysis/analysis.h"
#include "analysis/compare/comparison.h"

namespace joblens::analysis {

struct Rendering {
  const Analysis& analysis;
  const Catalogue& catalogue;
  // Indexes of the jobs to show.
  std::span<const size_t> jobs;
};

struct ComparedRendering {
  const Comparison& comparison;
  Rendering before;
  Rendering after;
};

std::string renderMermaid(const Rendering& rendering);
std::string renderMermaid(const ComparedRendering& compared);
std::string renderDot(const Rendering& rendering);
std::string renderDot(const ComparedRendering& compared);
std::string renderMarkdown(const Rendering& rendering);
std::string renderMarkdown(const ComparedRendering& compared);
std::string renderSarif(const Rendering& rendering);
std::string renderSarif(const ComparedRendering& compared);

// The text on one line, with `escape` applied to each ASCII punctuation mark. Control characters
// and those that reorder text become spaces, so that nothing in it acts on a terminal.
std::string escapeText(std::string_view text, void (*escape)(std::string& out, char mark));

}  // namespace joblens::analysis
