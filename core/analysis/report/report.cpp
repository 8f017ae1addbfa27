#include "analysis/report/writer.h"
#include "analysis/traces.h"

namespace joblens::analysis {
namespace {

// In the order of their enums.
constexpr std::string_view kInputKindNames[] = {"java",     "description", "operator-plan",
                                                "job-plan", "unsupported", "savepoint"};
constexpr std::string_view kAssumptionKindNames[] = {"value",     "branch", "class",
                                                     "connector", "call",   "input"};

void writeJob(ReportWriter& writer, const Analysis& analysis, size_t index) {
  const flink::Job& job = analysis.findings.jobs[index];
  JsonWriter& json = writer.json;
  json.beginObject()
      .field("entry", job.entry)
      .field("name", job.name)
      .field("certain", job.certain);
  if (analysis.hasOwnRelease(index)) json.field("flink", analysis.settingsOf(index).release->name);
  json.field("idsAreFlinks", job.idsAreFlinks).field("detailed", analysis.detailed(index));
  writeGraph(writer, analysis, index);
  writeFunctions(writer, analysis, index);
  json.key("failure");
  writer.failure(job.failure, job.failure && (job.certain || job.failure->certain));
  json.endObject();
}

void writeAssumption(ReportWriter& writer, const Assumption& assumption) {
  JsonWriter& json = writer.json;
  json.beginObject()
      .field("id", assumption.id)
      .field("kind", kAssumptionKindNames[static_cast<size_t>(assumption.kind)]);
  json.field("message", writer.render(assumption.message)).field("assumed", assumption.assumed);
  json.array("choices", assumption.choices, [&](const std::string& choice) { json.value(choice); });
  json.field("overridable", assumption.overridable)
      .field("overridden", assumption.overridden)
      .field("matters", assumption.matters);
  if (assumption.mayBeAbsent) json.field("mayBeAbsent", true);
  const QuestionForms& forms = assumption.forms;
  if (!forms.byPlace.empty()) json.field("placeId", forms.byPlace);
  if (!forms.stable.empty() && forms.stable != assumption.id) json.field("stableId", forms.stable);
  writer.locationField(assumption.location);
  json.endObject();
}

void writeProject(ReportWriter& writer, const Analysis& analysis) {
  JsonWriter& json = writer.json;
  json.array("skipped", analysis.skipped, [&](const formats::Skipped& skipped) {
    json.beginObject();
    if (!skipped.entry.empty()) json.field("entry", skipped.entry);
    json.field("file", skipped.file).field("code", skipped.reason.code);
    json.field("reason", writer.render(skipped.reason)).endObject();
  });
  json.key("configurationFiles").beginArray();
  if (const FileId file = analysis.configurationFile)
    json.value(analysis.request.sources[file].name());
  json.endArray();
  json.array("guessedEncodings", analysis.request.origins, [&](const FileOrigin& origin) {
    if (origin.isGuessed)
      json.beginObject().field("file", origin.name).field("encoding", origin.encoding).endObject();
  });
}

}  // namespace

void writeReport(JsonWriter& json, const Analysis& analysis, const Catalogue& catalogue) {
  ReportWriter writer(json, analysis.request.sources, catalogue);
  const flink::Findings& findings = analysis.findings;
  json.beginObject()
      .field("schema", 1)
      .field("flink", analysis.settings.release->name)
      .key("flinkReason");
  writer.note(analysis.releaseReason);
  json.field("java", analysis.settings.java)
      .field("input", kInputKindNames[static_cast<size_t>(analysis.input)]);
  json.field("status", static_cast<int>(analysis.status)).field("partial", analysis.partial);
  json.array("entries", analysis.entries, [&](const std::string& entry) { json.value(entry); });
  writeProject(writer, analysis);
  if (!analysis.compiledClasses.empty()) {
    json.array("classes", analysis.compiledClasses, [&](const auto& read) {
      json.beginObject().field("name", read.first).field("from", read.second).endObject();
    });
  }
  if (!analysis.traces.empty()) {
    json.array("traces", analysis.traces, [&](const formats::Trace& trace) {
      json.beginObject().field("cause", trace.cause->name);
      if (!trace.subject.empty()) json.field("subject", trace.subject);
      if (trace.line > 0) json.field("file", trace.frameFile).field("line", trace.line);
      if (const std::string_view id = lessonFor(trace); !id.empty()) json.field("lesson", id);
      const TraceLinks links = linksOf(analysis, trace);
      if (links.explanation) json.field("diagnostic", *links.explanation);
      if (links.finding) json.field("finding", *links.finding);
      json.endObject();
    });
  }
  json.key("jobs").beginArray();
  for (size_t job = 0; job < findings.jobs.size(); ++job) writeJob(writer, analysis, job);
  json.endArray();
  json.array("assumptions", findings.assumptions,
             [&](const Assumption& assumption) { writeAssumption(writer, assumption); });
  json.array("diagnostics", findings.diagnostics.all(), [&](const Diagnostic& diagnostic) {
    json.beginObject();
    writer.diagnosticFields(diagnostic);
    json.endObject();
  });
  json.field("parsedFiles", analysis.parsedFiles).endObject();
}

}  // namespace joblens::analysis
