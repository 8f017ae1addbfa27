#include "analysis/compare/comparison.h"

namespace joblens::analysis {
namespace {

using chaining::NodeId;
using chaining::StreamNode;

Message stateProblem(const Versions& versions, NodeId old, const Handover& handover) {
  const MessageArgument name{"name", versions.nameOf(old)};
  const MessageArgument id{"id", versions.before.id(old)};
  if (handover.fate == Fate::Unknown) return Message("compare.state-unknown", {name, id});
  if (handover.fate == Fate::Misassigned) {
    const StreamNode& taker = versions.after.graph[handover.taker];
    const int64_t line = versions.after.analysis.request.sources.line(taker.location);
    return Message("compare.state-misassigned", {name, id, {"taker", taker.name}, {"line", line}});
  }
  const NodeId now = versions.newOf(old);
  if (!now) return Message("compare.state-orphaned", {name, id});
  if (versions.hasRandomId(old)) return Message("compare.random-uid", {name, id});
  return Message("compare.state-lost", {name, id, {"new", versions.after.id(now)}});
}

Diagnostic& reportState(const JobComparison& job, const Versions& versions, NodeId old,
                        Comparison& comparison) {
  const Handover& handover = job.restore.handovers[old.index];
  const Severity severity = handover.fate == Fate::Unknown ? Severity::Warning : Severity::Error;
  Message problem = stateProblem(versions, old, handover);
  const NodeId shown = versions.newOf(old) ? versions.newOf(old) : handover.taker;
  if (!shown) {
    return comparison.report(Side::Old, severity, std::move(problem),
                             versions.before.graph[old].location);
  }
  Diagnostic& diagnostic = comparison.report(Side::New, severity, std::move(problem),
                                             versions.after.graph[shown].location);
  if (const std::optional<Note>& cause = job.idCauses[old.index])
    diagnostic.notes.push_back(*cause);
  return diagnostic;
}

void reportRefusal(const Versions& versions, const Refusal& refusal, Comparison& comparison) {
  const chaining::Vertex& vertex = versions.after.job.jobGraph.vertices[refusal.vertex];
  const StreamNode& head = versions.after.graph[vertex.operators.front()];
  const std::initializer_list<MessageArgument> values = {{"name", versions.nameOf(refusal.old)},
                                                         {"head", head.name},
                                                         {"saved", refusal.saved},
                                                         {"wanted", refusal.wanted}};
  const auto report = [&](Message message, Location setting) {
    comparison.report(Side::New, Severity::Error, std::move(message),
                      setting ? setting : head.location);
  };
  switch (refusal.why) {
    case Refusal::Why::MaxParallelismDiffers:
      report(Message("compare.max-parallelism", values), head.maxParallelism.location);
      break;
    case Refusal::Why::AboveSavedMaximum:
      report(Message("compare.above-maximum", values), head.parallelism.location);
      break;
    case Refusal::Why::TwoSavedMaxima:
      report(Message("compare.two-maxima", values), {});
      break;
  }
}

}  // namespace

void reportRestore(const JobComparison& job, std::optional<Fix> cure, Comparison& comparison) {
  if (!job.versions) return;
  const Versions& versions = *job.versions;
  std::vector<Note> unchecked;
  for (size_t index = 0; index < versions.before.size(); ++index) {
    const NodeId old(index);
    const Fate fate = job.restore.handovers[index].fate;
    const bool atRisk = fate == Fate::Lost || fate == Fate::Misassigned || fate == Fate::Unknown;
    // One warning covers all the IDs that a plan hides, but for operators that are gone.
    const NodeId now = versions.newOf(old);
    if (!atRisk || (versions.before.isPlan() && !versions.before.showsId(old) && now)) continue;
    if (fate == Fate::Unknown && !versions.before.isPlan() && mayBeTakenUnseen(versions, old)) {
      unchecked.push_back({Message("compare.unchecked.operator", {{"name", versions.nameOf(old)}}),
                           now ? versions.after.graph[now].location : Location()});
      continue;
    }
    Diagnostic& diagnostic = reportState(job, versions, old, comparison);
    if (cure && now) {
      diagnostic.fixes.push_back(std::move(*cure));
      cure.reset();
    }
  }
  if (!unchecked.empty()) {
    Diagnostic& list =
        comparison.report(Side::New, Severity::Warning, Message("compare.unchecked"));
    list.notes = std::move(unchecked);
    list.advice = Message("compare.unchecked.advice");
  }
  for (const Refusal& refusal : job.restore.refusals) reportRefusal(versions, refusal, comparison);
}

}  // namespace joblens::analysis
