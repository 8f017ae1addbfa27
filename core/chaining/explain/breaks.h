// The one sentence and the verdict that a report gives for each edge. It only reads the finished
// job graph, and has no say in what chains.
#pragma once

#include <string_view>
#include <vector>

#include "chaining/conditions.h"

namespace joblens::chaining {

// Needed: the job's logic demands the break. Deliberate: the code asks for it. Unexplained: the
// input, a plan, shows the break but no cause.
enum class Necessity : uint8_t { Chained, Needed, Deliberate, Accidental, Unexplained };
// The report's spelling: "accidental".
std::string_view nameOf(Necessity verdict);

struct RootCause {
  Necessity verdict = Necessity::Chained;
  Note reason;
};

// Says why edges chain or break. Failed conditions overlap, as unequal parallelism also brings a
// partitioner, so it names the one cause that a developer would have to deal with first.
class BreakExplainer {
 public:
  BreakExplainer(const StreamGraph& graph, const JobGraph& jobGraph, const Sources& sources);

  RootCause explain(EdgeId edge) const;

 private:
  const StreamGraph& graph_;
  const JobGraph& jobGraph_;
  const Sources& sources_;
  bool chainsAnything_ = false;
};

}  // namespace joblens::chaining
