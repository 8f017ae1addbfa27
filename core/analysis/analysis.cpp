#include "analysis/analysis.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <new>

#include "analysis/compare/missing_uids.h"
#include "analysis/fixes/advice.h"
#include "analysis/fixes/carried_answers.h"
#include "analysis/fixes/fixes.h"
#include "analysis/invariants.h"
#include "analysis/refusal.h"
#include "analysis/release_choice.h"
#include "analysis/slips.h"
#include "analysis/traces.h"
#include "base/text.h"
#include "frontend/description/description.h"
#include "frontend/java/syntax/parser.h"
#include "frontend/java/syntax/text/tokens.h"
#include "frontend/plan/plan.h"
#include "frontend/savepoint/savepoint.h"
#include "models/jdk/files/supplied_files.h"
#include "project/cluster_configuration.h"
#include "project/compiled_project.h"
#include "project/duplicates.h"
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

void readRequestText(const Cache& cache, std::string_view text, Request& request) {
  // Escapes can double the text's size.
  enforce(limits::kInputBytes, text.size() / 2);
  readRequest(parseJson(text), cache.host, request);
}

// A token takes at least a byte, so most inputs need no count.
size_t countTokensIfMany(const std::string& text, size_t allBytes) {
  const bool isFew =
      allBytes <= limits::kInputTokens.most && text.size() <= limits::kFileTokens.most;
  return isFew ? 0 : java::countTokens(text);
}

// A file that goes past a limit of its own is skipped, unless it could hold the job.
java::Program parseProgram(Cache& cache, Analysis& analysis, const formats::Detection& detection) {
  const Sources& sources = analysis.request.sources;
  size_t bytes = 0;
  for (const FileId file : detection.javaFiles) bytes += sources[file].text().size();
  std::vector<size_t> tokens;
  size_t allTokens = 0;
  for (const FileId file : detection.javaFiles) {
    tokens.push_back(countTokensIfMany(sources[file].text(), bytes));
    if (tokens.back() <= limits::kFileTokens.most)
      enforce(limits::kInputTokens, allTokens += tokens.back());
  }
  java::Program program;
  size_t skippedTokens = 0;
  for (size_t index = 0; index < tokens.size(); ++index) {
    const FileId file = detection.javaFiles[index];
    const std::string& text = sources[file].text();
    try {
      enforce(limits::kFileTokens, tokens[index]);
      const std::shared_ptr<const java::SyntaxTree> tree =
          analysis.request.useCache ? cache.syntaxOf(text, analysis.parsedFiles)
                                    : java::parseJava(text);
      skippedTokens += tree->skippedTokens;
      program.add(file, tree);
      analysis.parsedFiles += analysis.request.useCache ? 0 : 1;
    } catch (LimitExceeded& exceeded) {
      exceeded.location.file = file;
      if (std::ranges::count(detection.jobFiles, file) == std::ssize(detection.jobFiles)) throw;
      skippedTokens += limits::kBrokenTokens.most;
      analysis.skipped.push_back(
          {.file = sources[file].name(),
           .reason = Message("skipped.limit", {{"limit", exceeded.limit.name}})});
    }
    enforce(limits::kAllBrokenTokens, skippedTokens, {file});
  }
  return program;
}

std::shared_ptr<const ProjectLayout> layoutOf(const Request& request,
                                              const formats::Detection& detection) {
  ProjectLayout layout{detection.modules};
  for (const FileOrigin& origin : request.origins) {
    if (!origin.file) layout.unreadPaths.insert(origin.name);
    if (origin.encoding == "ISO-8859-1") layout.latin1Files.insert(origin.file);
  }
  return std::make_shared<const ProjectLayout>(std::move(layout));
}

// Which file the cluster reads depends on the release.
formats::ClusterConfiguration configureCluster(Analysis& analysis,
                                               const formats::Detection& detection) {
  Settings& settings = analysis.settings;
  settings.configuration = analysis.request.settings.configuration;
  formats::ClusterConfiguration cluster =
      formats::readClusterConfiguration(analysis.request.sources, settings, detection.jobFiles);
  settings.configuration.merge(cluster.keys);
  return cluster;
}

void analyseJava(Cache& cache, Analysis& analysis, const formats::Detection& detection,
                 classfile::ClassPath& classPath, bool isReleaseSettled) {
  const Request& request = analysis.request;
  analysis.settings.layout = layoutOf(request, detection);
  java::Program program = parseProgram(cache, analysis, detection);
  program.layout = analysis.settings.layout.get();
  java::setDuplicatesAside(program, request.sources, analysis.settings, analysis.skipped);
  const java::Input input{program, classPath, request.sources, analysis.settings};
  formats::ClusterConfiguration cluster = configureCluster(analysis, detection);
  java::ProgramFindings outcome =
      java::runProgram(input, request.main, settingsOfOtherModules(analysis, detection));
  // An older release can send the job down another path, where it calls still older APIs.
  while (!isReleaseSettled && useOlderRelease(analysis, detection, outcome.fittingReleases)) {
    cluster = configureCluster(analysis, detection);
    outcome = java::runProgram(input, request.main);
  }
  analysis.findings = std::move(outcome.findings);
  analysis.jobSettings = std::move(outcome.jobSettings);
  analysis.entries = std::move(outcome.entries);
  analysis.partial = outcome.partial;
  for (java::SkippedEntry& each : outcome.skipped) {
    analysis.skipped.push_back({std::move(each.entry),
                                each.file ? request.sources[each.file].name() : "",
                                std::move(each.reason)});
  }
  std::ranges::move(cluster.skipped, std::back_inserter(analysis.skipped));
  analysis.configurationFile = cluster.file;
  if (cluster.assumption) {
    for (flink::Job& job : analysis.findings.jobs) {
      if (cluster.isOpen()) job.doubtAll();
    }
    analysis.findings.assumptions.push_back(std::move(*cluster.assumption));
  }
  for (const auto& [name, found] : classPath.classesRead())
    analysis.compiledClasses[name] = found.container;
}

void takeSavepoint(Analysis& analysis, savepoint::SavedJob saved) {
  // A comparison's answers, and so the files that they name, reach both of its sides.
  for (size_t index = 0; index < analysis.request.sources.size(); ++index) {
    if (!library::isSupplied(analysis.request.settings,
                             analysis.request.sources[FileId(index)].name()))
      throw BadInput{Message("savepoint.with-code")};
  }
  analysis.input = formats::InputKind::Savepoint;
  analysis.settings = analysis.request.settings;
  // The format knows better than a release that was named for both sides of a comparison.
  const bool fits =
      chooseRelease(analysis, {}) && savepoint::metadataVersionOf(*saved.release) ==
                                         savepoint::metadataVersionOf(*analysis.settings.release);
  if (!fits) useRelease(analysis, *saved.release, {saved.releaseReason}, {});
  analysis.findings = std::move(saved.findings);
}

void analyseInput(Cache& cache, Analysis& analysis) {
  if (auto saved = savepoint::readSavepoint(analysis.request.binaries))
    return takeSavepoint(analysis, std::move(*saved));
  const Sources& sources = analysis.request.sources;
  analysis.traces = findTraces(sources);
  if (!analysis.traces.empty() && analysis.traces.size() == sources.size() &&
      std::ranges::none_of(analysis.traces, &formats::Trace::sharesFile) &&
      analysis.request.binaries.empty()) {
    analysis.input = formats::InputKind::Unsupported;
    return explainTraces(analysis);
  }
  classfile::ClassPath classPath(analysis.request.binaries, analysis.request.sources);
  formats::Detection detection =
      classPath.isEmpty() ? formats::detect(sources, analysis.request.main)
                          : formats::detectCompiled(sources, classPath, analysis.request.main);
  std::erase_if(detection.javaFiles, [&](FileId file) { return isOnlyTrace(analysis, file); });
  analysis.input = detection.kind;
  analysis.skipped = detection.skipped;
  for (const FileOrigin& origin : analysis.request.origins) {
    if (!origin.file) analysis.skipped.push_back({.file = origin.name, .reason = origin.whyUnread});
  }
  analysis.settings = analysis.request.settings;
  const bool isReleaseSettled = chooseRelease(analysis, detection);
  switch (detection.kind) {
    case formats::InputKind::Java:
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
    parseProgram(cache, analysis, formats::detect(analysis.request.sources, analysis.request.main));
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
                            .origins = original.request.origins,
                            .release = original.settingsOf(job).release,
                            .java = original.settingsOf(job).java,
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
