#include <algorithm>
#include <deque>

#include "analysis/fixes/advice.h"
#include "analysis/fixes/chaining_candidates.h"
#include "analysis/fixes/chaining_effects.h"
#include "analysis/fixes/fixes.h"
#include "chaining/explain/breaks.h"
#include "chaining/explain/phrases.h"

namespace joblens::analysis {
namespace {

using chaining::EdgeId;
using chaining::Necessity;

constexpr size_t kMostBreakNotes = 50;

// Each candidate costs a whole analysis, so the larger the input, the fewer are tried unasked.
size_t trialBudget(const Analysis& analysis) {
  constexpr size_t kMostTrials = 8;
  constexpr size_t kBytesPerTrial = 48 << 10;
  constexpr size_t kOperatorsPerTrial = 100;
  size_t bytes = 0;
  size_t operators = 0;
  const Sources& sources = analysis.request.sources;
  for (size_t index = 0; index < sources.size(); ++index)
    bytes += sources[FileId(index)].text().size();
  for (const flink::Job& job : analysis.findings.jobs) operators += job.streamGraph.nodes.size();
  return kMostTrials / (1 + std::max(bytes / kBytesPerTrial, operators / kOperatorsPerTrial));
}

// A call that the release does not have yet is only a warning, but it does not compile.
size_t errorCount(const Analysis& analysis, size_t job) {
  return static_cast<size_t>(
      std::ranges::count_if(analysis.findings.diagnostics.all(), [&](const Diagnostic& each) {
        return (each.severity == Severity::Error || each.message.code == "api.too-new") &&
               each.job.value_or(job) == job;
      }));
}

class ChainingFixer {
 public:
  ChainingFixer(Cache& cache, Analysis& analysis)
      : cache_(cache),
        analysis_(analysis),
        jobs_(analysis.findings.jobs),
        budget_(trialBudget(analysis)) {}

  void run() {
    analysis_.edgeFixes.resize(jobs_.size());
    for (size_t job = 0; job < jobs_.size(); ++job)
      analysis_.edgeFixes[job].resize(jobs_[job].streamGraph.edges.size());
    const std::optional<Focus>& focus = analysis_.request.focus;
    if (focus && focus->edge && focus->job < jobs_.size() &&
        *focus->edge < jobs_[focus->job].streamGraph.edges.size()) {
      fixEdge({focus->job, EdgeId(*focus->edge)}, true);
    }
    for (const Target target : detailedBreaks()) fixEdge(target, false);
  }

 private:
  struct Target {
    size_t job;
    EdgeId edge;
  };
  // One edit often serves several edges, as removing disableOperatorChaining() does.
  struct Trial {
    size_t job;
    std::vector<TextEdit> edits;
    // Empty where the edits do harm.
    std::optional<flink::Job> result;
    bool changesResults = false;
  };

  // Accidents first.
  std::vector<Target> detailedBreaks() const {
    std::vector<Target> accidents;
    std::vector<Target> others;
    for (size_t job = 0; job < jobs_.size(); ++job) {
      if (!analysis_.detailed(job)) continue;
      const chaining::JobGraph& chains = jobs_[job].jobGraph;
      const chaining::BreakExplainer explainer(jobs_[job].streamGraph, chains,
                                               analysis_.request.sources);
      for (size_t edge = 0; edge < chains.edges.size(); ++edge) {
        if (chains.edges[edge].chained) continue;
        const bool isAccident = explainer.explain(EdgeId(edge)).verdict == Necessity::Accidental;
        (isAccident ? accidents : others).push_back({job, EdgeId(edge)});
      }
    }
    accidents.insert(accidents.end(), others.begin(), others.end());
    return accidents;
  }

  void fixEdge(Target target, bool isAskedFor) {
    const flink::Job& job = jobs_[target.job];
    std::vector<Fix> candidates = chainingCandidates(cache_, analysis_, job, target.edge);
    const auto untried = static_cast<size_t>(std::ranges::count_if(
        candidates, [&](const Fix& fix) { return findTrial(target.job, fix) == nullptr; }));
    if (!isAskedFor && untried > budget_) return;
    budget_ -= std::min(untried, budget_);
    std::vector<Fix> fixes;
    Hindrance hindrance = Hindrance::NoEdit;
    if (analysis_.input == formats::InputKind::OperatorPlan ||
        analysis_.input == formats::InputKind::JobPlan)
      hindrance = Hindrance::NoSource;
    for (Fix& fix : candidates) {
      const Trial* known = findTrial(target.job, fix);
      const Trial& trial = known != nullptr ? *known : tryFix(target.job, fix);
      const std::optional<flink::Job>& result = trial.result;
      if (hindrance != Hindrance::ChangesResults)
        hindrance = trial.changesResults ? Hindrance::ChangesResults : Hindrance::DoesNotHelp;
      if (!result || !result->jobGraph.edges[target.edge.index].chained) continue;
      fix.effects = sideEffects(job, *result, target.edge);
      fixes.push_back(std::move(fix));
    }
    for (Diagnostic& diagnostic : analysis_.findings.diagnostics.all()) {
      if (diagnostic.message.code == "break.accidental" && diagnostic.job == target.job &&
          diagnostic.edge == target.edge.index) {
        diagnostic.fixes = fixes;
        if (fixes.empty()) diagnostic.advice = adviceOnBreak(job, target.edge, hindrance);
      }
    }
    analysis_.edgeFixes[target.job][target.edge.index] = std::move(fixes);
  }

  const Trial* findTrial(size_t job, const Fix& fix) const {
    const auto same = [](const TextEdit& a, const TextEdit& b) {
      return a.location == b.location && a.text == b.text;
    };
    const auto found = std::ranges::find_if(trials_, [&](const Trial& trial) {
      return trial.job == job && std::ranges::equal(trial.edits, fix.edits, same);
    });
    return found != trials_.end() ? &*found : nullptr;
  }

  const Trial& tryFix(size_t job, const Fix& fix) {
    Trial& trial = trials_.emplace_back(Trial{job, fix.edits});
    const flink::Job& before = jobs_[job];
    Analysis edited = runEdited(cache_, analysis_, job, fix.edits);
    // Only this entry ran, and it may execute several jobs.
    const auto position = static_cast<size_t>(
        std::ranges::count(std::span(jobs_).first(job), before.entry, &flink::Job::entry));
    if (position >= edited.findings.jobs.size() || edited.partial > analysis_.partial) return trial;
    flink::Job& after = edited.findings.jobs[position];
    const bool isWorse = (after.failure && !before.failure) || (before.certain && !after.certain) ||
                         errorCount(edited, position) > errorCount(analysis_, job);
    if (isWorse) return trial;
    trial.changesResults = !keepsResults(before, after);
    if (!trial.changesResults) trial.result = std::move(after);
    return trial;
  }

  Cache& cache_;
  Analysis& analysis_;
  const std::vector<flink::Job>& jobs_;
  size_t budget_;
  std::deque<Trial> trials_;
};

Diagnostic accidentNote(const flink::Job& job, EdgeId edge, const Note& reason) {
  const chaining::Link link = linkOf(job.streamGraph, job.jobGraph, edge);
  Diagnostic diagnostic{.severity = Severity::Note,
                        .message = Message("break.accidental", {named("from", link.from),
                                                                named("to", link.to),
                                                                {"reason", reason.message}}),
                        .edge = edge.index};
  if (reason.location || link.to.location)
    diagnostic.locations = {reason.location ? reason.location : link.to.location};
  if (fails(job.jobGraph.edges[edge.index], chaining::ConditionId::NoYieldBehindLegacySource))
    diagnostic.notes.push_back({Message("break.use-flip27"), link.head.location});
  return diagnostic;
}

}  // namespace

void noteAccidentalBreaks(Analysis& analysis) {
  for (size_t index = 0; index < analysis.findings.jobs.size(); ++index) {
    const flink::Job& job = analysis.findings.jobs[index];
    const chaining::BreakExplainer explainer(job.streamGraph, job.jobGraph,
                                             analysis.request.sources);
    size_t count = 0;
    for (size_t edge = 0; edge < job.jobGraph.edges.size(); ++edge) {
      if (job.jobGraph.edges[edge].chained) continue;
      if (count == kMostBreakNotes) {
        analysis.findings.diagnostics.all().back().notes.push_back({Message("list.more-breaks")});
        break;
      }
      const chaining::RootCause cause = explainer.explain(EdgeId(edge));
      if (cause.verdict != Necessity::Accidental) continue;
      Diagnostic diagnostic = accidentNote(job, EdgeId(edge), cause.reason);
      diagnostic.job = index;
      analysis.findings.diagnostics.add(std::move(diagnostic));
      ++count;
    }
  }
}

void addChainingFixes(Cache& cache, Analysis& analysis) { ChainingFixer(cache, analysis).run(); }

}  // namespace joblens::analysis
