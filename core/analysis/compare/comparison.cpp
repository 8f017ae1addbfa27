#include "analysis/compare/comparison.h"

#include <algorithm>

#include "analysis/compare/causes.h"
#include "analysis/compare/cure.h"
#include "analysis/fixes/advice.h"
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

// Says why not, if the analysis has no one job with Flink's IDs.
bool isComparable(Side side, const Analysis& analysis, Comparison& comparison) {
  const std::vector<flink::Job>& jobs = analysis.findings.jobs;
  if (analysis.status == Status::NotAnalysed || jobs.empty() || analysis.partial) {
    reportNotAnalysed(side, analysis, comparison);
    return false;
  }
  const bool isJobPlan = analysis.input == formats::InputKind::JobPlan;
  if (isJobPlan ? side == Side::New : !jobs.front().idsAreFlinks) {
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
bool isCertain(Side side, const Version& version, Comparison& comparison) {
  const size_t jobs = version.analysis.findings.jobs.size();
  if (jobs > 1) {
    comparison.report(
        side, Severity::Warning,
        Message("compare.first-job", {sideArgument(side), {"count", static_cast<int64_t>(jobs)}}));
  }
  if (version.isPlan()) {
    comparison.report(side, Severity::Warning, Message("compare.plan"));
    return false;
  }
  if (!version.job.certain) {
    Diagnostic& doubt = comparison.report(side, Severity::Warning,
                                          Message("compare.uncertain", {sideArgument(side)}));
    for (const Assumption& assumption : version.analysis.findings.assumptions) {
      if (assumption.matters && !assumption.overridden) {
        doubt.notes.push_back({assumption.message, assumption.location});
      }
    }
  }
  return version.job.certain && jobs == 1;
}

// Each later job is restored into the one at its place. They get no cure and no list of changes.
void reportLaterJobs(const Analysis& before, const Analysis& after, Comparison& comparison) {
  const size_t pairs = std::min(before.findings.jobs.size(), after.findings.jobs.size());
  for (size_t index = 1; index < pairs; ++index) {
    const Version old(before, index);
    const Version now(after, index);
    if (!old.job.idsAreFlinks || !now.job.idsAreFlinks) continue;
    Comparison later;
    const Versions& versions = later.versions.emplace(Versions{old, now, pairOperators(old, now)});
    later.restore = restoreSavepoint(versions);
    later.idCauses = findIdCauses(versions);
    reportRestore(versions, std::nullopt, later);
    comparison.diagnostics.insert(comparison.diagnostics.end(), later.diagnostics.begin(),
                                  later.diagnostics.end());
  }
}

void reportWhatIsNotChecked(const Versions& versions, Comparison& comparison) {
  if (versions.before.graph.isBatch) {
    comparison.report(Side::Old, Severity::Note, Message("compare.batch"));
    return;
  }
  const auto& handovers = comparison.restore.handovers;
  if (std::ranges::all_of(handovers,
                          [](const Handover& one) { return one.state == chaining::State::No; })) {
    return;
  }
  const Release& from = *versions.before.analysis.settings.release;
  const Release& to = *versions.after.analysis.settings.release;
  // Kryo's format changed with the major release. A plan does not show its release.
  const bool knowsRelease =
      !versions.before.isPlan() || versions.before.analysis.request.release != nullptr;
  if (knowsRelease && from.name.front() != to.name.front()) {
    comparison.report(Side::New, Severity::Warning,
                      Message("compare.kryo", {{"old", from.name}, {"new", to.name}}));
  }
  comparison.report(Side::New, Severity::Note, Message("compare.types-unchecked"));
}

// The cure stands on one diagnostic, but is for every operator that has lost its ID.
void adviseOnErrors(Comparison& comparison) {
  const bool hasCure = std::ranges::any_of(comparison.diagnostics, [](const SidedDiagnostic& one) {
    return !one.diagnostic.fixes.empty();
  });
  for (auto& [side, diagnostic] : comparison.diagnostics) {
    const bool hasLostId =
        isOneOf(diagnostic.message.code, {"compare.state-lost", "compare.state-misassigned"});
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

  const Version old(before);
  const Version now(after);
  const Versions& versions =
      comparison.versions.emplace(Versions{old, now, pairOperators(old, now)});
  comparison.restore = restoreSavepoint(versions);
  comparison.idCauses = findIdCauses(versions);
  comparison.chains = findChainChanges(versions);

  reportRestore(versions, findCure(cache, versions, comparison.restore), comparison);
  reportFailures(versions, comparison);
  reportLaterJobs(before, after, comparison);
  const bool oldIsCertain = isCertain(Side::Old, old, comparison);
  const bool newIsCertain = isCertain(Side::New, now, comparison);
  reportWhatIsNotChecked(versions, comparison);

  comparison.certain = oldIsCertain && newIsCertain &&
                       std::ranges::none_of(comparison.restore.handovers, [](const Handover& one) {
                         return one.fate == Fate::Unknown;
                       });
  adviseOnErrors(comparison);
  for (auto& [side, diagnostic] : comparison.diagnostics)
    acceptIfCovered(diagnostic, after, side == Side::Old ? before : after);
  comparison.verdict = judge(comparison);
  comparison.status =
      comparison.verdict == RestoreVerdict::Restored ? Status::Accepted : Status::Rejected;
  return comparison;
}

}  // namespace joblens::analysis
