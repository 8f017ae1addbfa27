#include "analysis/traces.h"

#include <algorithm>

#include "base/text.h"
#include "project/builds/builds.h"

namespace joblens::analysis {
namespace {

// Of the diagnostics that fit its cause, one at the trace's line, else the first.
const Diagnostic* findingBehind(const Analysis& analysis, const formats::Trace& trace) {
  const Diagnostic* first = nullptr;
  const Sources& sources = analysis.request.sources;
  for (const Diagnostic& diagnostic : analysis.findings.diagnostics.all()) {
    const bool fits =
        std::ranges::any_of(split(trace.cause->findings, ' '), [&](std::string_view start) {
          return !start.empty() && diagnostic.message.code.starts_with(start);
        });
    // Of what is no error, only Kryo's crashes throw.
    const bool throws = diagnostic.severity == Severity::Error || trace.cause->name == "kryo-crash";
    if (!fits || !throws || diagnostic.locations.empty()) continue;
    if (std::ranges::any_of(diagnostic.locations,
                            [&](Location place) { return sources.line(place) == trace.line; }))
      return &diagnostic;
    if (first == nullptr) first = &diagnostic;
  }
  return first;
}

}  // namespace

std::vector<formats::Trace> findTraces(const Sources& sources) {
  std::vector<formats::Trace> traces;
  for (size_t index = 0; index < sources.size(); ++index) {
    const std::string& name = sources[FileId(index)].name();
    // An editor's one tab keeps its name whatever is pasted into it.
    const bool isOthers =
        isOneOf(toLower(afterLast(name, ".")),
                {"java", "properties", "yaml", "yml", "conf", "sql", "scala", "kt", "py"}) ||
        isPackagedResource(name) || formats::isBuildFile(name);
    if (isOthers && sources.size() > 1) continue;
    if (auto trace = formats::readTrace(sources, FileId(index)))
      traces.push_back(std::move(*trace));
  }
  return traces;
}

void explainTraces(Analysis& analysis) {
  for (const formats::Trace& trace : analysis.traces) {
    Diagnostic diagnostic = formats::explainTrace(trace, analysis.request.sources);
    if (!analysis.findings.jobs.empty()) diagnostic.severity = Severity::Note;
    if (const Diagnostic* finding = findingBehind(analysis, trace)) {
      diagnostic.notes.push_back(
          {Message("trace.finding", {{"finding", finding->message}}), finding->locations[0]});
      diagnostic.job = finding->job;
      diagnostic.function = finding->function;
      diagnostic.advice.reset();
    }
    analysis.findings.diagnostics.add(std::move(diagnostic));
  }
}

}  // namespace joblens::analysis
