#include "analysis/compare/savepoint_format.h"

#include "frontend/savepoint/savepoint.h"

namespace joblens::analysis {
namespace {

using chaining::Backend;

Message backendWord(Backend backend) {
  if (backend == Backend::Heap) return Message("savepoint.backend.heap");
  if (backend == Backend::RocksDb) return Message("savepoint.backend.rocksdb");
  return Message("savepoint.backend.unknown");
}

// Where no backend is set, Flink takes the heap. But a job whose savepoint is RocksDB's may have
// got its backend from the cluster's settings.
Fate fateOnBackend(Backend saved, Backend wanted) {
  if (saved == Backend::Unset || (saved == Backend::Heap && wanted == Backend::Unset))
    return Fate::Restored;
  if (saved == Backend::Other || wanted == Backend::Other || wanted == Backend::Unset)
    return Fate::Unknown;
  return saved == wanted ? Fate::Restored : Fate::Rejected;
}

// Tells whether it concerns any operator that the new version has.
bool overrule(const Versions& versions, JobComparison& job, Fate fate, bool isOnlyForKeyed) {
  bool concernsAny = false;
  for (size_t index = 0; index < versions.before.size(); ++index) {
    const chaining::NodeId old(index);
    const auto& states = versions.before.graph[old].states;
    if (!states || !versions.newOf(old)) continue;
    if (isOnlyForKeyed && !states->key && states->isComplete) continue;
    Fate& held = job.restore.handovers[index].fate;
    if (held == Fate::Restored || fate == Fate::Rejected) held = fate;
    if (fate == Fate::Rejected) job.states[index].clear();
    concernsAny = true;
  }
  return concernsAny;
}

}  // namespace

void checkSavepointFormat(const Versions& versions, JobComparison& job, Comparison& comparison) {
  const Release& reader = *versions.after.settings().release;
  const Release& writer = *versions.before.settings().release;
  if (savepoint::metadataVersionOf(reader) < savepoint::metadataVersionOf(writer)) {
    overrule(versions, job, Fate::Rejected, false);
    comparison
        .report(Side::New, Severity::Error,
                Message("compare.newer-savepoint", {{"flink", reader.name}}))
        .advice = Message("compare.newer-savepoint.advice");
    return;
  }
  const Backend saved = versions.before.graph.backend;
  const Backend wanted = versions.after.graph.backend;
  const Fate fate = fateOnBackend(saved, wanted);
  if (fate == Fate::Restored || !overrule(versions, job, fate, true)) return;
  const MessageArgument old{"old", backendWord(saved)};
  if (fate == Fate::Rejected) {
    comparison
        .report(Side::New, Severity::Error,
                Message("compare.other-backend", {old, {"new", backendWord(wanted)}}))
        .advice = Message("compare.other-backend.advice");
  } else {
    comparison.report(Side::New, Severity::Warning, Message("compare.backend-unknown", {old}))
        .advice = Message("compare.backend-unknown.advice");
  }
}

}  // namespace joblens::analysis
