#include <algorithm>

#include "analysis/api.h"
#include "analysis/compare/comparison.h"
#include "analysis/output/output.h"
#include "analysis/refusal.h"
#include "analysis/report/writer.h"
#include "base/text.h"
#include "types/state/snapshot_text.h"

namespace joblens::analysis {
namespace {

using chaining::NodeId;

std::string_view nameOfFate(Fate fate) {
  constexpr std::string_view kNames[] = {"none",        "restored", "lost",
                                         "misassigned", "rejected", "unknown"};
  return kNames[static_cast<size_t>(fate)];
}

std::string_view nameOf(RestoreVerdict verdict) {
  constexpr std::string_view kNames[] = {"restored", "lost", "rejected", "rejected-and-lost",
                                         "not-compared"};
  return kNames[static_cast<size_t>(verdict)];
}

void writeStateChange(JsonWriter& json, const StateChange& change) {
  constexpr std::string_view kNames[] = {"added",     "restored", "migrated", "fields-dropped",
                                         "unchecked", "dropped",  "misread",  "refused"};
  const types::NamedState* any = change.saved != nullptr ? change.saved : change.declared;
  if (any == nullptr) return;
  json.beginObject();
  if (any->name) json.field("name", *any->name);
  json.field("kind", nameOf(any->kind)).field("fate", kNames[static_cast<size_t>(change.fate)]);
  if (change.saved != nullptr) json.field("old", declarationText(*change.saved));
  if (change.declared != nullptr) json.field("new", declarationText(*change.declared));
  json.endObject();
}

void writeOldOperator(ReportWriter& writer, const Versions& versions,
                      const JobComparison& comparison, NodeId old) {
  const NodeId now = versions.newOf(old);
  JsonWriter& json = writer.json.beginObject();
  json.field("name", now ? versions.after.graph[now].name : versions.before.graph[old].name);
  json.field("old", old.index);
  if (versions.before.showsId(old)) json.field("oldId", versions.before.id(old));
  if (now) json.field("new", now.index);
  if (now && versions.after.showsId(now)) json.field("newId", versions.after.id(now));
  const std::string_view kept = versions.idChanged(old)     ? "id-changed"
                                : versions.isUnchecked(old) ? "unchecked"
                                                            : "same";
  json.field("change", now ? kept : "removed");
  json.field("state", nameOfFate(comparison.restore.handovers[old.index].fate));
  if (!comparison.states[old.index].empty()) {
    json.array("states", comparison.states[old.index],
               [&](const StateChange& change) { writeStateChange(json, change); });
  }
  if (const std::optional<Note>& cause = comparison.idCauses[old.index]) {
    json.key("cause");
    writer.note(*cause);
  }
  json.endObject();
}

void writeOperatorChanges(ReportWriter& writer, const Versions& versions,
                          const JobComparison& comparison) {
  for (size_t index = 0; index < versions.before.size(); ++index) {
    writeOldOperator(writer, versions, comparison, NodeId(index));
  }
  for (size_t index = 0; index < versions.after.size(); ++index) {
    const NodeId now(index);
    if (versions.oldOf(now)) continue;
    writer.json.beginObject().field("name", versions.after.graph[now].name);
    writer.json.field("new", index);
    if (versions.after.showsId(now)) writer.json.field("newId", versions.after.id(now));
    writer.json.field("change", "added").field("state", "none").endObject();
  }
}

void writeChainChange(JsonWriter& json, const Versions& versions, const ChainChange& change) {
  const auto names = [&](std::string_view key, const Version& version, const auto& vertices) {
    json.array(key, vertices,
               [&](uint32_t index) { json.value(version.job.jobGraph.vertices[index].name); });
  };
  const std::string_view several = change.after.size() == 1 ? "merged" : "regrouped";
  json.beginObject().field("change", change.before.size() == 1 ? "split" : several);
  names("old", versions.before, change.before);
  names("new", versions.after, change.after);
  json.endObject();
}

int64_t slotsOf(const Analysis& analysis, size_t job) {
  const std::vector<flink::Job>& jobs = analysis.findings.jobs;
  return job < jobs.size() ? jobs[job].jobGraph.demand.slots : 0;
}

// The members "operators", "chains" and "slots".
void writeChanges(ReportWriter& writer, const JobComparison& job, const Analysis& before,
                  const Analysis& after) {
  JsonWriter& json = writer.json;
  json.key("operators").beginArray();
  if (job.versions) writeOperatorChanges(writer, *job.versions, job);
  json.endArray().key("chains").beginArray();
  for (const ChainChange& change : job.chains) {
    if (job.versions) writeChainChange(json, *job.versions, change);
  }
  const size_t index = job.versions ? job.versions->before.index : 0;
  json.endArray().key("slots").beginObject();
  json.field("old", slotsOf(before, index)).field("new", slotsOf(after, index)).endObject();
}

std::string writeComparison(const Comparison& comparison, const Analysis& before,
                            const Analysis& after, const Catalogue& catalogue) {
  JsonWriter json;
  ReportWriter inOld(json, before.request.sources, catalogue);
  ReportWriter inNew(json, after.request.sources, catalogue);
  json.beginObject().field("schema", 1).field("status", static_cast<int>(comparison.status));
  json.field("verdict", nameOf(comparison.verdict)).field("certain", comparison.certain);
  writeReport(json.key("old"), before, catalogue);
  writeReport(json.key("new"), after, catalogue);
  writeChanges(inNew, comparison, before, after);
  if (!comparison.laterJobs.empty()) {
    json.array("laterJobs", comparison.laterJobs, [&](const JobComparison& job) {
      json.beginObject();
      writeChanges(inNew, job, before, after);
      json.endObject();
    });
  }
  json.array("diagnostics", comparison.diagnostics, [&](const SidedDiagnostic& sided) {
    json.beginObject().field("side", sided.side == Side::Old ? "old" : "new");
    (sided.side == Side::Old ? inOld : inNew).diagnosticFields(sided.diagnostic);
    json.endObject();
  });
  return json.endObject().take();
}

Analysis analyzeSide(Cache& cache, Json& request, std::string_view side) {
  const auto member = std::ranges::find(request.items, side, &Json::key);
  Analysis analysis = run(cache, member == request.items.end() ? Json() : std::move(*member));
  advise(cache, analysis);
  return analysis;
}

}  // namespace

std::string compare(Cache& cache, std::string_view request) {
  // Text that is not JSON leaves both sides null, which their analyses then refuse.
  Json json;
  refusalOf([&] { json = parseJson(request); });
  const Analysis before = analyzeSide(cache, json, "old");
  const Analysis after = analyzeSide(cache, json, "new");
  return answerComparison(cache, json, before, after);
}

std::string answerComparison(Cache& cache, const Json& request, const Analysis& before,
                             const Analysis& after) {
  const Json* language = request.find("language");
  const bool isKnown = language != nullptr && isOneOf(language->text, {"en", "zh"});
  const Comparison comparison = compareAnalyses(cache, before, after);
  const Catalogue& catalogue = cache.catalogue(isKnown ? language->text : after.request.language);
  const Json* format = request.find("format");
  const auto render = [&] { return renderAs(format->text, comparison, before, after, catalogue); };
  std::string answer = format == nullptr ? writeComparison(comparison, before, after, catalogue)
                                         : textAnswer(comparison.status, catalogue, render);
  cache.trim();
  return answer;
}

}  // namespace joblens::analysis
