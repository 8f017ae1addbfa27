#include "analysis/compare/comparison.h"

#include <algorithm>

#include "analysis/compare/causes.h"
#include "analysis/compare/cure.h"
#include "analysis/compare/savepoint_format.h"
#include "analysis/fixes/advice.h"
#include "base/release_traits.h"
#include "base/text.h"

namespace joblens::analysis {
namespace {

MessageArgument sideArgument(Side side) {
  return {"side", side == Side::Old ? Message("compare.side.old") : Message("compare.side.new")};
}

void reportNotAnalysed(Side side, const Analysis& analysis, Comparison& comparison) {
  Diagnostic& refusal = comparison.report(side, Severity::Error,
                                          Message("compare.not-analysed", {sideArgument(side)}));
  for (const Diagnostic& reason : analysis.findings.diagnostics.all()) {
    if (reason.severity != Severity::Error) continue;
    refusal.notes.push_back(
        {reason.message, reason.locations.empty() ? Location() : reason.locations.front()});
  }
}

// Says why not, if the analysis has no one job whose IDs can be known.
bool isComparable(Side side, const Analysis& analysis, Comparison& comparison) {
  const std::vector<flink::Job>& jobs = analysis.findings.jobs;
  if (analysis.status == Status::NotAnalysed || jobs.empty() || analysis.partial) {
    reportNotAnalysed(side, analysis, comparison);
    return false;
  }
  using enum formats::InputKind;
  const bool isOfRunningJob = analysis.input == JobPlan || analysis.input == Savepoint;
  if (isOfRunningJob ? side == Side::New : analysis.input == OperatorPlan) {
    comparison.report(side, Severity::Error, Message("compare.no-ids", {sideArgument(side)}));
    return false;
  }
  if (jobs.front().entry != jobs.back().entry) {
    comparison.report(
        side, Severity::Error,
        Message("compare.several-entries",
                {sideArgument(side), {"first", jobs.front().entry}, {"last", jobs.back().entry}}));
    return false;
  }
  return true;
}

// Says why not, if the version may be another than the one that runs.
bool isCertain(Side side, const Analysis& analysis, Comparison& comparison) {
  if (analysis.input == formats::InputKind::JobPlan) {
    comparison.report(side, Severity::Warning, Message("compare.plan"));
    return false;
  }
  const std::vector<flink::Job>& jobs = analysis.findings.jobs;
  if (std::ranges::all_of(jobs, &flink::Job::certain)) return true;
  std::vector<Note> doubts;
  bool isExplained = false;
  for (const Assumption& assumption : analysis.findings.assumptions) {
    if (!assumption.matters || assumption.overridden) continue;
    isExplained = true;
    if (!assumption.isOnlyForSerialization)
      doubts.push_back({assumption.message, assumption.location});
  }
  if (isExplained && doubts.empty() && std::ranges::none_of(jobs, &flink::Job::isDoubtedWhole))
    return true;
  comparison.report(side, Severity::Warning, Message("compare.uncertain", {sideArgument(side)}))
      .notes = std::move(doubts);
  return false;
}

// Says why not, if the jobs may be paired wrongly.
bool areSameJobs(const Analysis& before, const Analysis& after, Comparison& comparison) {
  const std::vector<flink::Job>& old = before.findings.jobs;
  const std::vector<flink::Job>& now = after.findings.jobs;
  if ((old.size() == 1 && now.size() == 1) ||
      std::ranges::equal(old, now, {}, &flink::Job::name, &flink::Job::name))
    return true;
  comparison.report(Side::New, Severity::Warning,
                    Message("compare.other-jobs", {{"old", static_cast<int64_t>(old.size())},
                                                   {"new", static_cast<int64_t>(now.size())}}));
  return false;
}

// An operator that is handed its entry may still not get what is in it.
void foldStatesIntoFates(JobComparison& job) {
  for (size_t index = 0; index < job.states.size(); ++index) {
    StateFate worst = StateFate::Restored;
    for (const StateChange& change : job.states[index]) {
      if (!losesOnlyTimers(change)) worst = std::max(worst, change.fate);
    }
    Fate& fate = job.restore.handovers[index].fate;
    if (fate != Fate::Restored || worst < StateFate::Unchecked) continue;
    fate = worst == StateFate::Unchecked ? Fate::Unknown
           : worst == StateFate::Refused ? Fate::Rejected
                                         : Fate::Lost;
  }
}

void compareJobs(Cache& cache, const Version& old, const Version& now, JobComparison& job,
                 Comparison& comparison) {
  const Versions& versions = job.versions.emplace(Versions{old, now, pairOperators(old, now)});
  job.restore = restoreSavepoint(versions);
  job.idCauses.resize(old.size());
  job.states.resize(old.size());
  if (!old.isSavepoint()) {
    job.idCauses = findIdCauses(versions);
    job.chains = findChainChanges(versions);
  }
  for (size_t index = 0; index < old.size() && !old.isPlan(); ++index) {
    const chaining::NodeId node(index);
    const Handover& handover = job.restore.handovers[index];
    const bool isBothUnseen = handover.fate == Fate::Unknown && !old.graph[node].states;
    if (versions.newOf(node) && handover.state != chaining::State::No && !isBothUnseen)
      job.states[index] = findStateChanges(versions, node);
  }
  reportRestore(job, findCure(cache, versions, job.restore), comparison);
  reportStates(job, comparison);
  reportFailures(versions, comparison);
  foldStatesIntoFates(job);
  if (old.isSavepoint()) checkSavepointFormat(versions, job, comparison);
  if (old.graph.isBatch) comparison.report(Side::Old, Severity::Note, Message("compare.batch"));
}

bool isSure(const JobComparison& job) {
  const auto isDoubted = [](const StateChange& change) {
    return !change.isSure || change.fate == StateFate::Unchecked;
  };
  return std::ranges::count(job.restore.handovers, Fate::Unknown, &Handover::fate) == 0 &&
         std::ranges::none_of(job.states, [&](const std::vector<StateChange>& changes) {
           return std::ranges::any_of(changes, isDoubted);
         });
}

// For state whose serializers were not seen.
void warnOfKryo(const Analysis& before, const Analysis& after, Comparison& comparison) {
  const Release& from = *before.settingsOf(0).release;
  const Release& to = *after.settingsOf(0).release;
  // A plan does not show its release.
  if (before.input == formats::InputKind::JobPlan && before.request.release == nullptr) return;
  if (has(from, traits::kHasKryo2) == has(to, traits::kHasKryo2)) return;
  comparison.report(Side::New, Severity::Warning,
                    Message("compare.kryo", {{"old", from.name}, {"new", to.name}}));
}

// The cure stands on one diagnostic, but is for every operator that has lost its ID.
void adviseOnErrors(Comparison& comparison) {
  const bool hasCure = std::ranges::any_of(comparison.diagnostics, [](const SidedDiagnostic& one) {
    return !one.diagnostic.fixes.empty();
  });
  for (auto& [side, diagnostic] : comparison.diagnostics) {
    const bool hasLostId =
        isOneOf(diagnostic.message.code,
                {"compare.state-lost", "compare.state-misassigned", "compare.random-uid"});
    if (!hasCure || !hasLostId || side == Side::Old) addStockAdvice(diagnostic);
  }
}

RestoreVerdict judge(const Comparison& comparison) {
  bool isRejected = false;
  bool isLost = false;
  for (const auto& [side, diagnostic] : comparison.diagnostics) {
    if (diagnostic.severity != Severity::Error) continue;
    (diagnostic.message.code == "compare.rejected" ? isRejected : isLost) = true;
  }
  if (isRejected) return isLost ? RestoreVerdict::RejectedAndLost : RestoreVerdict::Rejected;
  return isLost ? RestoreVerdict::Lost : RestoreVerdict::Restored;
}

}  // namespace

Comparison compareAnalyses(Cache& cache, const Analysis& before, const Analysis& after) {
  Comparison comparison;
  const bool oldIsComparable = isComparable(Side::Old, before, comparison);
  if (!isComparable(Side::New, after, comparison) || !oldIsComparable) return comparison;

  const size_t pairs = std::min(before.findings.jobs.size(), after.findings.jobs.size());
  comparison.laterJobs.resize(pairs - 1);
  bool areStatesSure = true;
  for (size_t index = 0; index < pairs; ++index) {
    JobComparison& job = index == 0 ? comparison : comparison.laterJobs[index - 1];
    compareJobs(cache, Version(before, index), Version(after, index), job, comparison);
    areStatesSure = areStatesSure && isSure(job);
  }
  const bool oldIsCertain = isCertain(Side::Old, before, comparison);
  const bool newIsCertain = isCertain(Side::New, after, comparison);
  comparison.certain =
      areSameJobs(before, after, comparison) && oldIsCertain && newIsCertain && areStatesSure;
  const bool hidesStates =
      before.input == formats::InputKind::JobPlan ||
      std::ranges::any_of(comparison.diagnostics, [](const SidedDiagnostic& one) {
        return isOneOf(one.diagnostic.message.code, {"state.unchecked", "compare.unchecked"});
      });
  if (hidesStates) warnOfKryo(before, after, comparison);
  adviseOnErrors(comparison);
  for (auto& [side, diagnostic] : comparison.diagnostics)
    acceptIfCovered(diagnostic, after, side == Side::Old ? before : after);
  comparison.verdict = judge(comparison);
  comparison.status =
      comparison.verdict == RestoreVerdict::Restored ? Status::Accepted : Status::Rejected;
  return comparison;
}

}  // namespace joblens::analysis
