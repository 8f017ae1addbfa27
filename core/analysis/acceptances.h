// Findings that the user has accepted, each with a reason. One that is accepted stays in the
// report as a note that gives the reason, so it no longer decides a status or a verdict.
#pragma once

#include <optional>
#include <string>

#include "base/diagnostics.h"

namespace joblens::analysis {

struct Analysis;

// It covers each finding with this code that fits all that is not empty here.
struct Acceptance {
  std::string code;
  std::string reason;
  // An operator's name, uid or ID.
  std::string operatorName;
  std::string state;
  std::string className;
  // The end of a path.
  std::string file;
};

// Accepts it if the request of `asker` covers it. `owner` is the analysis whose files it is in.
void acceptIfCovered(Diagnostic& diagnostic, const Analysis& asker, const Analysis& owner);

// The index of the request's acceptance that covers it.
std::optional<int64_t> acceptanceOf(const Diagnostic& diagnostic);

}  // namespace joblens::analysis
