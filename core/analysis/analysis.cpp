#include "analysis/analysis.h"

#include <algorithm>
#include <bit>
#include <new>

#include "analysis/compare/missing_uids.h"
#include "analysis/fixes/advice.h"
#include "analysis/fixes/carried_answers.h"
#include "analysis/fixes/fixes.h"
#include "analysis/invariants.h"
#include "analysis/refusal.h"
#include "analysis/slips.h"
#include "analysis/traces.h"
#include "base/text.h"
#include "frontend/description/description.h"
#include "frontend/java/syntax/parser.h"
#include "frontend/java/syntax/text/tokens.h"
#include "frontend/plan/plan.h"
#include "frontend/savepoint/savepoint.h"
#include "project/compiled_project.h"
#include "project/run/program_runner.h"

namespace joblens::analysis {
namespace {

// Above this many edges and functions, details would cost more than the analysis itself.
constexpr size_t kMostDetailed = 400;
constexpr size_t kMostDetailedInAllJobs = 10'000;

// The first jobs get details, for as long as there is room.
void chooseDetailedJobs(Analysis& analysis) {
  const Detail asked = analysis.request.detail;
  size_t all = 0;
  for (const flink::Job& job : analysis.findings.jobs) {
    const size_t count = std::max(job.streamGraph.edges.size(), job.functions.size());
    const bool fits = count <= kMostDetailed && (all += count) <= kMostDetailedInAllJobs;
    analysis.detailedJobs.push_back(asked == Detail::Full || (asked == Detail::Auto && fits));
  }
}

void useRelease(Analysis& analysis, const Release& release, Note reason,
                const formats::Detection& detection) {
  analysis.settings.release = &release;
  analysis.settings.java =
      analysis.request.java.value_or(detection.java.value_or(release.defaultJava));
  analysis.releaseReason = std::move(reason);
}

const Release& nearestRelease(std::string_view version) {
  return version.starts_with("1.") || version.starts_with("0.") ? releases().front()
                                                                : releases().back();
}

// Tells whether the release is settled, rather than left to what the job calls.
bool chooseRelease(Analysis& analysis, const formats::Detection& detection) {
  if (const Release* asked = analysis.request.release) {
    useRelease(analysis, *asked, {Message("release.requested", {{"flink", asked->name}})},
               detection);
    return true;
  }
  if (detection.flink.empty()) {
    useRelease(analysis, releases().back(),
               {Message("release.newest", {{"flink", releases().back().name}})}, detection);
    return false;
  }
  const Location location = detection.flinkLocation;
  const std::string file = location ? analysis.request.sources[location.file].name() : "";
  if (const Release* named = findRelease(detection.flink)) {
    useRelease(analysis, *named,
               {Message("release.from-file", {{"flink", named->name}, {"file", file}}), location},
               detection);
    return true;
  }
  if (detection.kind == formats::InputKind::Description)
    throw BadInput{unknownRelease(detection.flink), location};
  const Release& nearest = nearestRelease(detection.flink);
  useRelease(analysis, nearest,
             {Message("release.nearest",
                      {{"flink", nearest.name}, {"asked", detection.flink}, {"file", file}}),
              location},
             detection);
  return true;
}

// A job that is built against another release than the one in use may get another graph there.
void doubtRelease(Analysis& analysis, const formats::Detection& detection) {
  if (analysis.request.release != nullptr || detection.flink.empty()) return;
  const bool isModelled = findRelease(detection.flink) != nullptr;
  const auto isOnOtherRelease = [&](const chaining::StreamNode& node) {
    return std::ranges::binary_search(detection.onOtherRelease, node.location.file);
  };
  bool isDoubted = false;
  for (flink::Job& job : analysis.findings.jobs) {
    if (isModelled && std::ranges::none_of(job.streamGraph.nodes, isOnOtherRelease)) continue;
    job.doubtAll();
    isDoubted = true;
  }
  if (!isDoubted) return;
  const std::string_view used = analysis.settings.release->name;
  analysis.findings.assumptions.push_back(
      {.id = "flink",
       .kind = AssumptionKind::Input,
       .message = isModelled ? Message("release.mixed", {{"flink", used}})
                             : analysis.releaseReason.message,
       .location = analysis.releaseReason.location,
       .assumed = std::string(used),
       .overridable = false,
       .matters = true});
}

void readRequestText(const Cache& cache, std::string_view text, Request& request) {
  // Escapes can double the text's size.
  enforce(limits::kInputBytes, text.size() / 2);
  readRequest(parseJson(text), cache.host, request);
}

void enforceTokenLimits(const Sources& sources, const std::vector<FileId>& files) {
  size_t bytes = 0;
  for (const FileId file : files) bytes += sources[file].text().size();
  size_t allTokens = 0;
  for (const FileId file : files) {
    const std::string& text = sources[file].text();
    // A token takes at least a byte, so most inputs need no count.
    if (bytes <= limits::kInputTokens.most && text.size() <= limits::kFileTokens.most) continue;
    const size_t tokens = java::countTokens(text);
    enforce(limits::kFileTokens, tokens, {file});
    enforce(limits::kInputTokens, allTokens += tokens);
  }
}

java::Program parseProgram(Cache& cache, Analysis& analysis, const std::vector<FileId>& files) {
  enforceTokenLimits(analysis.request.sources, files);
  java::Program program;
  size_t skippedTokens = 0;
  for (const FileId file : files) {
    const std::string& text = analysis.request.sources[file].text();
    try {
      const std::shared_ptr<const java::SyntaxTree> tree =
          analysis.request.useCache ? cache.syntaxOf(text, analysis.parsedFiles)
                                    : java::parseJava(text);
      enforce(limits::kAllBrokenTokens, skippedTokens += tree->skippedTokens);
      program.add(file, tree);
      analysis.parsedFiles += analysis.request.useCache ? 0 : 1;
    } catch (LimitExceeded& exceeded) {
      exceeded.location.file = file;
      throw;
    }
  }
  return program;
}

void analyseJava(Cache& cache, Analysis& analysis, const formats::Detection& detection,
                 classfile::ClassPath& classPath, bool isReleaseSettled) {
  const Request& request = analysis.request;
  const java::Program program = parseProgram(cache, analysis, detection.javaFiles);
  const java::Input input{program, classPath, request.sources, analysis.settings};
  java::ProgramFindings outcome = java::runProgram(input, request.main);
  // An older release can send the job down another path, where it calls still older APIs.
  while (!isReleaseSettled) {
    const auto notNewer =
        static_cast<unsigned>(outcome.fittingReleases & (analysis.settings.release->bit * 2 - 1));
    if (notNewer == 0 || (notNewer & analysis.settings.release->bit) != 0) break;
    const Release& fitting = releases()[static_cast<size_t>(std::bit_width(notNewer)) - 1];
    useRelease(analysis, fitting, {Message("release.newest-fitting", {{"flink", fitting.name}})},
               detection);
    outcome = java::runProgram(input, request.main);
  }
  analysis.findings = std::move(outcome.findings);
  analysis.entries = std::move(outcome.entries);
  analysis.partial = outcome.partial;
  for (const auto& [name, found] : classPath.classesRead())
    analysis.compiledClasses[name] = found.container;
}

void takeSavepoint(Analysis& analysis, savepoint::SavedJob saved) {
  if (analysis.request.sources.size() > 0) throw BadInput{Message("savepoint.with-code")};
  analysis.input = formats::InputKind::Savepoint;
  analysis.settings = analysis.request.settings;
  if (!chooseRelease(analysis, {})) useRelease(analysis, *saved.release, {saved.releaseReason}, {});
  analysis.findings = std::move(saved.findings);
}

void analyseInput(Cache& cache, Analysis& analysis) {
  if (auto saved = savepoint::readSavepoint(analysis.request.binaries))
    return takeSavepoint(analysis, std::move(*saved));
  const Sources& sources = analysis.request.sources;
  analysis.traces = findTraces(sources);
  if (!analysis.traces.empty() && analysis.traces.size() == sources.size() &&
      analysis.request.binaries.empty()) {
    analysis.input = formats::InputKind::Unsupported;
    return explainTraces(analysis);
  }
  classfile::ClassPath classPath(analysis.request.binaries, analysis.request.sources);
  const formats::Detection detection =
      classPath.isEmpty() ? formats::detect(sources, analysis.request.main)
                          : formats::detectCompiled(sources, classPath, analysis.request.main);
  analysis.input = detection.kind;
  analysis.settings = analysis.request.settings;
  const bool isReleaseSettled = chooseRelease(analysis, detection);
  switch (detection.kind) {
    case formats::InputKind::Java:
      analysis.settings.configuration.merge(formats::readFlinkConfiguration(sources));
      analyseJava(cache, analysis, detection, classPath, isReleaseSettled);
      break;
    case formats::InputKind::Description:
      formats::readDescription(sources, detection.file, analysis.settings, analysis.findings);
      break;
    case formats::InputKind::Unsupported:
      throw BadInput{detection.advice, {detection.file}};
    default:
      formats::readPlan(sources, detection.file, analysis.settings, analysis.findings);
  }
  doubtRelease(analysis, detection);
  analysis.unreadFiles = detection.unreadFiles;
  explainTraces(analysis);
}

Status statusOf(const flink::Findings& findings) {
  if (findings.jobs.empty()) return Status::NotAnalysed;
  const bool fails =
      std::ranges::any_of(findings.jobs,
                          [](const flink::Job& job) { return job.failure.has_value(); }) ||
      std::ranges::count(findings.diagnostics.all(), Severity::Error, &Diagnostic::severity) > 0;
  return fails ? Status::Rejected : Status::Accepted;
}

void refuse(Analysis& analysis, Diagnostic refusal) {
  // After a fault, any of the findings may point at nothing.
  if (isInternalFault(refusal)) analysis.findings = {};
  analysis.findings.jobs.clear();
  analysis.partial = refusal.message.code == "json.syntax";
  analysis.findings.diagnostics.add(std::move(refusal));
  analysis.status = Status::NotAnalysed;
}

void doubtAfterFault(flink::Findings& findings) {
  if (std::ranges::none_of(findings.diagnostics.all(), isInternalFault)) return;
  for (flink::Job& job : findings.jobs) job.doubtAll();
}

// Flink's failure is one of the errors, so once all of those are accepted, it is too.
void acceptFindings(Analysis& analysis) {
  std::vector<Diagnostic>& all = analysis.findings.diagnostics.all();
  const auto hasErrors = [&] {
    return std::ranges::count(all, Severity::Error, &Diagnostic::severity) > 0;
  };
  const bool hadErrors = hasErrors();
  for (Diagnostic& each : all) acceptIfCovered(each, analysis, analysis);
  if (hadErrors && !hasErrors()) analysis.status = Status::Accepted;
}

Analysis analyseWith(const auto& work) {
  Analysis analysis;
  analysis.releaseReason.message =
      Message("release.newest", {{"flink", analysis.settings.release->name}});
  std::optional<Diagnostic> refusal = refusalOf([&] {
    work(analysis);
    checkJobs(analysis.findings, analysis.request.sources);
    checkRemarks(analysis.findings, analysis.request.sources);
  });
  if (refusal) refuse(analysis, std::move(*refusal));
  doubtAfterFault(analysis.findings);
  analysis.status = statusOf(analysis.findings);
  analysis.edgeFixes.resize(analysis.findings.jobs.size());
  chooseDetailedJobs(analysis);
  return analysis;
}

}  // namespace

bool Analysis::detailedEdge(size_t job, size_t edge) const {
  return detailed(job) ||
         (request.focus && request.focus->job == job && request.focus->edge == edge);
}

bool Analysis::detailedFunction(size_t job, size_t function) const {
  return detailed(job) ||
         (request.focus && request.focus->job == job && request.focus->function == function);
}

Analysis run(Cache& cache, Request request) {
  return analyseWith([&](Analysis& analysis) {
    analysis.request = std::move(request);
    analyseInput(cache, analysis);
  });
}

Analysis run(Cache& cache, Json request) {
  return analyseWith([&](Analysis& analysis) {
    readRequest(std::move(request), cache.host, analysis.request);
    analyseInput(cache, analysis);
  });
}

Analysis run(Cache& cache, std::string_view request) {
  return analyseWith([&](Analysis& analysis) {
    readRequestText(cache, request, analysis.request);
    analyseInput(cache, analysis);
  });
}

Analysis refuseForMemory(Json request) {
  return analyseWith([&](Analysis& analysis) {
    readRequest(std::move(request), {}, analysis.request);
    throw std::bad_alloc();
  });
}

size_t parseOnly(Cache& cache, std::string_view request) {
  Analysis analysis;
  refusalOf([&] {
    readRequestText(cache, request, analysis.request);
    parseProgram(cache, analysis,
                 formats::detect(analysis.request.sources, analysis.request.main).javaFiles);
  });
  return analysis.parsedFiles;
}

Analysis runEdited(Cache& cache, const Analysis& original, size_t job,
                   std::vector<TextEdit> edits) {
  Sources sources = original.request.sources.edited(edits);
  Settings settings = original.request.settings;
  settings.answers = answersAfter(edits, original, sources);
  return run(cache, Request{.sources = std::move(sources),
                            .binaries = original.request.binaries,
                            .release = original.settings.release,
                            .java = original.settings.java,
                            .settings = std::move(settings),
                            .main = original.input == formats::InputKind::Java
                                        ? original.findings.jobs[job].entry
                                        : "",
                            .detail = Detail::None});
}

void advise(Cache& cache, Analysis& analysis) {
  std::optional<Diagnostic> refusal = refusalOf([&] {
    if (!analysis.findings.jobs.empty()) noteSlips(analysis);
    noteAccidentalBreaks(analysis);
    noteMissingUids(analysis);
    if (analysis.partial) return;
    addChainingFixes(cache, analysis);
    addClosureFixes(cache, analysis);
    addTypeFixes(cache, analysis);
    if (!analysis.findings.jobs.empty()) checkRemarks(analysis.findings, analysis.request.sources);
  });
  // Fixes are extras, so a limit that only they run into refuses nothing.
  if (refusal && isInternalFault(*refusal)) refuse(analysis, std::move(*refusal));
  doubtAfterFault(analysis.findings);
  addMissingAdvice(analysis);
  if (analysis.status != Status::NotAnalysed) acceptFindings(analysis);
}

}  // namespace joblens::analysis
