#include "analysis/traces.h"

#include <algorithm>

#include "base/text.h"
#include "frontend/java/syntax/text/pages.h"
#include "frontend/text/text_kind.h"

namespace joblens::analysis {
namespace {

// What of a text with Java in it is neither code nor inside a comment.
std::optional<formats::Trace> readTraceBesideCode(const std::string& text, FileId file) {
  std::optional<std::string> rest = java::codeOfPage(text);
  if (!rest) return std::nullopt;
  for (size_t at = 0; at < text.size(); ++at)
    (*rest)[at] = (*rest)[at] == ' ' || text[at] == '\n' ? text[at] : ' ';
  std::optional<formats::Trace> trace = formats::readTrace(*rest, file);
  // An article may well name an exception.
  if (!trace || !trace->hasFrames) return std::nullopt;
  trace->sharesFile = true;
  return trace;
}

// Among several files. A project's own data and documents may quote exceptions.
bool mayHoldTrace(std::string_view path, bool hasFrames) {
  const std::string_view name = baseName(path);
  const std::string extension = toLower(afterLast(name, "."));
  if (contains(path, "src/") && extension != "java") return false;
  // An editor's tab keeps its name whatever is pasted into it.
  return !contains(name, ".") || isOneOf(extension, {"txt", "log", "out", "err"}) ||
         (hasFrames && isOneOf(extension, {"java", "json", "md"}));
}

std::optional<formats::Trace> traceIn(const Sources& sources, FileId file) {
  const std::string& text = sources[file].text();
  const bool hasFrames = containsAny(text, {".java:", ".scala:", ".kt:"});
  if (sources.size() > 1 && !mayHoldTrace(sources[file].name(), hasFrames)) return std::nullopt;
  if (formats::hasCode(text)) return hasFrames ? readTraceBesideCode(text, file) : std::nullopt;
  std::optional<formats::Trace> trace = formats::readTrace(text, file);
  if (!trace) return std::nullopt;
  const formats::TextKind kind = formats::classify(sources[file]);
  if (kind == formats::TextKind::Description) return std::nullopt;
  trace->sharesFile = kind == formats::TextKind::JobPlan || kind == formats::TextKind::OperatorPlan;
  return trace;
}

bool mentions(const Message& message, std::string_view name) {
  return std::ranges::any_of(message.arguments, [&](const MessageArgument& argument) {
    return contains(argument.text, name) || mentions(argument.nested, name);
  });
}

// How much of the trace a diagnostic bears out: its class, and its line.
int likeness(const Sources& sources, const formats::Trace& trace, const Diagnostic& diagnostic) {
  const std::string_view name = formats::blamedName(trace);
  const auto isAtFrame = [&](Location place) {
    return place && sources.line(place) == trace.line &&
           baseName(sources[place.file].name()) == trace.frameFile;
  };
  bool hasName = !name.empty() && mentions(diagnostic.message, name);
  bool hasLine = std::ranges::any_of(diagnostic.locations, isAtFrame);
  for (const Note& note : diagnostic.notes) {
    hasName = hasName || (!name.empty() && mentions(note.message, name));
    hasLine = hasLine || isAtFrame(note.location);
  }
  return (hasName ? 2 : 0) + (hasLine ? 1 : 0);
}

struct Candidate {
  std::optional<size_t> index;
  int likeness = -1;
  // The trace bears it out, or names nothing that could.
  bool fits = false;
};

// Of the diagnostics that fit its cause, the first of those that are most like it.
Candidate findingBehind(const Analysis& analysis, const formats::Trace& trace) {
  Candidate best;
  const std::vector<Diagnostic>& all = analysis.findings.diagnostics.all();
  for (size_t index = 0; index < all.size(); ++index) {
    const Diagnostic& diagnostic = all[index];
    const bool fits =
        std::ranges::any_of(split(trace.cause->findings, ' '), [&](std::string_view start) {
          return !start.empty() && diagnostic.message.code.starts_with(start);
        });
    const bool throws = diagnostic.severity == Severity::Error || trace.cause->isLate;
    if (!fits || !throws || diagnostic.locations.empty()) continue;
    const int own = likeness(analysis.request.sources, trace, diagnostic);
    if (own > best.likeness)
      best = {index, own, own > 0 || (trace.subject.empty() && trace.line == 0)};
  }
  return best;
}

// The old job has the ID whose state is left over.
std::optional<Note> operatorBehind(const Analysis& analysis, const formats::Trace& trace) {
  for (const flink::Job& job : analysis.findings.jobs) {
    const std::vector<std::string>& ids = job.jobGraph.operatorIds;
    const auto id = std::ranges::find(ids, trace.subject);
    if (id == ids.end()) continue;
    const chaining::StreamNode& node = job.streamGraph.nodes[static_cast<size_t>(id - ids.begin())];
    return Note{Message("trace.operator", {{"operator", node.name}}), node.location};
  }
  return std::nullopt;
}

void leadIntoJob(const Analysis& analysis, const formats::Trace& trace, Diagnostic& diagnostic) {
  diagnostic.severity = Severity::Note;
  if (std::optional<Note> owner = operatorBehind(analysis, trace))
    diagnostic.notes.push_back(std::move(*owner));
  if (trace.cause->findings.empty() || analysis.input != formats::InputKind::Java) return;
  const auto [index, alike, fits] = findingBehind(analysis, trace);
  if (!index) return diagnostic.notes.push_back({Message("trace.no-finding")});
  const Diagnostic& finding = analysis.findings.diagnostics.all()[*index];
  diagnostic.notes.push_back(
      {Message(fits ? "trace.finding" : "trace.like-finding", {{"finding", finding.message}}),
       finding.locations[0]});
  diagnostic.job = finding.job;
  diagnostic.function = finding.function;
  diagnostic.advice.reset();
}

}  // namespace

std::vector<formats::Trace> findTraces(const Sources& sources) {
  std::vector<formats::Trace> traces;
  for (size_t index = 0; index < sources.size(); ++index) {
    if (auto trace = traceIn(sources, FileId(index))) traces.push_back(std::move(*trace));
  }
  return traces;
}

bool isOnlyTrace(const Analysis& analysis, FileId file) {
  return std::ranges::any_of(analysis.traces, [&](const formats::Trace& trace) {
    return trace.location.file == file && !trace.sharesFile;
  });
}

void explainTraces(Analysis& analysis) {
  for (const formats::Trace& trace : analysis.traces) {
    Diagnostic diagnostic = formats::explainTrace(trace, analysis.request.sources);
    if (!analysis.findings.jobs.empty()) leadIntoJob(analysis, trace, diagnostic);
    analysis.findings.diagnostics.add(std::move(diagnostic));
  }
}

TraceLinks linksOf(const Analysis& analysis, const formats::Trace& trace) {
  TraceLinks links;
  const std::vector<Diagnostic>& all = analysis.findings.diagnostics.all();
  const auto own = std::ranges::find_if(all, [&](const Diagnostic& diagnostic) {
    return diagnostic.message.code == trace.cause->message &&
           std::ranges::count(diagnostic.locations, trace.location) > 0;
  });
  if (own != all.end()) links.explanation = static_cast<size_t>(own - all.begin());
  if (const Candidate best = findingBehind(analysis, trace); best.fits) links.finding = best.index;
  return links;
}

}  // namespace joblens::analysis
