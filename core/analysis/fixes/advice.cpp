#include "analysis/fixes/advice.h"

#include <algorithm>

#include "chaining/explain/phrases.h"

namespace joblens::analysis {
namespace {

struct StockAdvice {
  std::string_view diagnostic;
  const char* advice;
};

constexpr StockAdvice kStockAdvice[] = {
    {"closure.not-serializable", "advice.field"},
    {"closure.function-not-serializable", "advice.function"},
    {"closure.outer-kept", "advice.outer"},
    {"closure.outer-not-cleaned", "advice.outer"},
    {"closure.captures-this", "advice.outer"},
    {"closure.nulled-outer-used", "advice.outer"},
    {"closure.closed-package", "advice.closed-package"},
    {"closure.hook-throws", "advice.hook"},
    {"closure.too-deep", "advice.too-deep"},
    {"closure.transient-not-rebuilt", "advice.transient"},
    {"closure.static-assigned", "advice.static"},
    {"closure.super-field-lost", "advice.superclass"},
    {"closure.no-super-constructor", "advice.superclass"},
    {"closure.no-external-constructor", "advice.external"},
    {"graph.duplicate-uid", "advice.duplicate-uid"},
    {"graph.missing-uid", "advice.missing-uid"},
    {"graph.sink-needs-uid", "advice.missing-uid"},
    {"graph.sink-uid-hash", "advice.sink-hash"},
    {"graph.erased-type", "advice.erased"},
    {"graph.erased-argument", "advice.erased"},
    {"graph.untyped-tag", "advice.erased"},
    {"types.erased-result", "advice.erased"},
    {"types.generic-disabled", "types.advice.disabled"},
    {"types.bad-field", "types.advice.field"},
    {"types.key-mismatch", "types.advice.same-key"},
    {"types.tag-mismatch", "types.advice.own-tag"},
    {"graph.repartitioned-keys", "advice.partitioner"},
    {"graph.non-parallel", "advice.non-parallel"},
    {"graph.forward-parallelism", "advice.forward"},
    {"graph.above-max-parallelism", "advice.max-parallelism"},
    {"graph.unbounded-in-batch", "advice.unbounded"},
    {"graph.no-operators", "advice.no-operators"},
    {"graph.blocking-timeout", "advice.timeout"},
    {"graph.null-function", "advice.null-function"},
    {"graph.async-state", "advice.async-state"},
    {"graph.rejected", "advice.rejected"},
    {"description.failure", "advice.rejected"},
    {"java.uncaught", "advice.uncaught"},
    {"compare.rejected", "advice.compare-rejected"},
    {"compare.state-lost", "advice.state"},
    {"compare.random-uid", "compare.random-uid.advice"},
    {"compare.state-misassigned", "advice.state"},
    {"compare.state-orphaned", "advice.orphaned"},
    {"compare.max-parallelism", "advice.key-groups"},
    {"compare.above-maximum", "advice.key-groups"},
    {"compare.two-maxima", "advice.key-groups"},
};

Message explain(Hindrance hindrance) {
  switch (hindrance) {
    case Hindrance::NoSource:
      return Message("advice.why.no-source");
    case Hindrance::NotTried:
      return Message("advice.why.not-tried");
    case Hindrance::ChangesResults:
      return Message("advice.why.results");
    case Hindrance::DoesNotHelp:
      return Message("advice.why.no-help");
    case Hindrance::NoEdit:
      break;
  }
  return Message("advice.why.no-edit");
}

// One for each cause that makes a break accidental.
Message remedyFor(const chaining::EdgeVerdict& verdict) {
  using enum chaining::ConditionId;
  if (fails(verdict, SameParallelism)) return Message("advice.do.parallelism");
  if (fails(verdict, SameSlotGroup)) return Message("advice.do.slot-group");
  if (fails(verdict, NoYieldBehindLegacySource)) return Message("advice.do.source");
  return Message("advice.do.strategy");
}

}  // namespace

Message adviceOnBreak(const flink::Job& job, chaining::EdgeId edge, Hindrance hindrance) {
  const chaining::Link link = linkOf(job.streamGraph, job.jobGraph, edge);
  Message remedy = remedyFor(job.jobGraph.edges[edge.index]);
  remedy.add({named("from", link.from), named("to", link.to), named("head", link.head)});
  return Message("advice.break", {{"why", explain(hindrance)}, {"what", std::move(remedy)}});
}

void addStockAdvice(Diagnostic& diagnostic) {
  if (!diagnostic.fixes.empty() || diagnostic.advice) return;
  const auto* stock =
      std::ranges::find(kStockAdvice, diagnostic.message.code, &StockAdvice::diagnostic);
  if (stock != std::end(kStockAdvice)) diagnostic.advice = Message(stock->advice);
}

void addMissingAdvice(Analysis& analysis) {
  for (Diagnostic& diagnostic : analysis.findings.diagnostics.all()) {
    addStockAdvice(diagnostic);
    if (diagnostic.job && diagnostic.edge && diagnostic.fixes.empty() && !diagnostic.advice) {
      diagnostic.advice = adviceOnBreak(analysis.findings.jobs[*diagnostic.job],
                                        chaining::EdgeId(*diagnostic.edge), Hindrance::NotTried);
    }
  }
}

}  // namespace joblens::analysis
