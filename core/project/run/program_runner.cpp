#include "project/run/program_runner.h"

#include <algorithm>
#include <set>

#include "base/limits.h"
#include "base/text.h"
#include "closure/sure_failures.h"
#include "frontend/java/syntax/parser.h"
#include "project/duplicates.h"
#include "project/run/java_run.h"

namespace joblens::java {
namespace {

// The entries of a project share a budget, so that many endless ones cannot add up.
constexpr size_t kMostSkippedEntries = 2;

Diagnostic describeSyntaxError(const SyntaxError& error, const Unit& unit, const Sources& sources) {
  const auto size = static_cast<uint32_t>(sources[unit.file].text().size());
  const Location location{unit.file, std::min(error.begin, size), std::min(error.end, size)};
  if (error.isUnclosed)
    return {Severity::Error, Message("java.unclosed", {{"token", error.missing}}), {location}};
  if (!error.missing.empty())
    return {Severity::Error, Message("java.missing-token", {{"token", error.missing}}), {location}};
  const std::string_view text = sources.text(location);
  return {
      Severity::Error,
      Message("java.syntax-error", {{"text", shorten(trim(text.substr(0, text.find('\n'))), 40)}}),
      {location}};
}

class ProgramRunner {
 public:
  ProgramRunner(const Input& input, const OwnSettings& own)
      : input_(input), own_(own), program_(input.program), sources_(input.sources) {}

  ProgramFindings run(std::string_view main) {
    bool isNamed = main.empty();
    for (const EntryKind kind : {EntryKind::Main, EntryKind::Method, EntryKind::Class}) {
      Entries found = findEntries(input_, kind, main);
      std::vector<Entry>& entries = found.runnable;
      for (const Entry& entry : kind == EntryKind::Class ? std::span<const Entry>() : entries) {
        if (std::ranges::find(outcome_.entries, entry.name) == outcome_.entries.end())
          outcome_.entries.push_back(entry.name);
      }
      for (const Entry& entry : found.unrelated) {
        // It may reach its job in a way that only a run shows, as by reflection.
        if (!main.empty() && entry.isNamed(main)) entries.push_back(entry);
        if (main.empty()) skip(entry, whyNoJob(entry, {}));
      }
      if (!main.empty())
        std::erase_if(entries, [&](const Entry& entry) { return !entry.isNamed(main); });
      if (std::ranges::count(entries, main, &Entry::name) > 0)
        std::erase_if(entries, [&](const Entry& entry) { return entry.name != main; });
      for (Entry& entry : entries) entry.isLongShot &= main.empty();
      isNamed = isNamed || !entries.empty();
      for (const Entry& entry : entries) runOrSkip(entry, kind, entries.size() > 1);
      if (!outcome_.findings.jobs.empty() || hasEnded_) break;
    }
    std::erase_if(outcome_.skipped, [&](const SkippedEntry& skipped) {
      return std::ranges::count(outcome_.findings.jobs, skipped.entry, &flink::Job::entry) > 0;
    });
    if (!isNamed && !outcome_.entries.empty()) {
      throw BadInput{
          Message("java.no-such-entry",
                  {{"name", main}, {"entries", shorten(join(outcome_.entries, ", "), 2000)}})};
    }
    // What keeps the text from being understood comes before its consequences.
    std::vector<Diagnostic>& diagnostics = outcome_.findings.diagnostics.all();
    const ptrdiff_t consequences = std::ssize(diagnostics);
    if (outcome_.findings.jobs.empty())
      outcome_.findings.diagnostics.add({Severity::Error, whyNoJob(main), {}, soundFunctions_});
    reportSyntaxErrors();
    std::rotate(diagnostics.begin(), diagnostics.begin() + consequences, diagnostics.end());
    return std::move(outcome_);
  }

 private:
  Message whyNoJob(std::string_view main) const {
    const auto isTableJob = [](const Diagnostic& each) { return each.message.code == "api.table"; };
    if (std::ranges::any_of(outcome_.findings.diagnostics.all(), isTableJob))
      return Message("java.table-only");
    const auto usesDataSet = [&](const TopLevelClass& top) {
      return (main.empty() || top.node->text == afterLast(main, ".")) &&
             contains(top.unit->tree->source, " ExecutionEnvironment.get");
    };
    return std::ranges::any_of(program_.classes(), usesDataSet) ? Message("java.data-set")
                                                                : Message("java.no-job");
  }

  static Message whyNoJob(const Entry& entry, std::span<const Diagnostic> diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
      if (diagnostic.message.code == "api.table") return Message("java.table-only");
      if (isOneOf(diagnostic.message.code, {"java.uncaught", "java.entry-skipped"}))
        return diagnostic.message;
    }
    const std::string_view source =
        entry.top != nullptr ? entry.top->unit->tree->source : std::string_view();
    if (contains(source, " ExecutionEnvironment.get")) return Message("java.data-set");
    if (contains(source, "TableEnvironment")) return Message("java.table-only");
    return Message("java.main-without-job");
  }

  void skip(const Entry& entry, Message reason) {
    outcome_.skipped.push_back(
        {entry.name, entry.top != nullptr ? entry.top->unit->file : FileId(), std::move(reason)});
  }

  void runOrSkip(const Entry& entry, EntryKind kind, bool hasOthers) {
    const size_t jobs = outcome_.findings.jobs.size();
    const size_t remarks = outcome_.findings.diagnostics.all().size();
    try {
      runEntry(entry, kind);
    } catch (const exec::TrialFailed&) {
      return skip(entry, Message("java.long-without-job"));
    } catch (const LimitExceeded& exceeded) {
      if (!hasOthers || ++skipped_ > kMostSkippedEntries) throw;
      outcome_.findings.diagnostics.add(
          Severity::Warning,
          Message("java.entry-skipped", {{"entry", entry.name}, {"limit", exceeded.limit.name}}),
          exceeded.location);
    }
    if (kind == EntryKind::Main && outcome_.findings.jobs.size() == jobs)
      skip(entry, whyNoJob(entry, std::span(outcome_.findings.diagnostics.all()).subspan(remarks)));
    enforce(limits::kJobs, outcome_.findings.jobs.size());
    enforce(limits::kSteps, steps_ / (kMostSkippedEntries + 1));
  }

  void runEntry(const Entry& entry, EntryKind kind) {
    Diagnostics diagnostics;
    const std::shared_ptr<const Settings> own = ownSettingsOf(entry);
    const Input input{program_, input_.classPath, sources_, own ? *own : input_.settings};
    JavaRun run(input, entry.name, diagnostics);
    jvm::Runtime& runtime = run.runtime;
    std::optional<Failure> uncaught = interpret(run, entry);
    run.loader.requireWhole();
    steps_ += runtime.steps() + run.loader.declarations.steps();
    const bool endsJob = uncaught && !runtime.failure && !runtime.control;
    if (endsJob) {
      uncaught->certain = closure::isSurelyThrown(runtime);
      runtime.failure = uncaught;
    }
    if (uncaught) runtime.assumptions.rely(runtime.control);
    std::vector<flink::Job> jobs = run.api.finish();
    // Its caller would have added the operators, and set up what it found missing.
    const auto isEmpty = [](const flink::Job& job) {
      return job.streamGraph.nodes.empty() && job.functions.empty();
    };
    if (kind == EntryKind::Method && (uncaught || !jobs.empty()) &&
        std::ranges::all_of(jobs, isEmpty))
      return;
    // A sound function that is pasted alone is still no job.
    if (entry.isClassAlone() && !run.classOf(entry).hasOuter &&
        (jobs.empty() || !jobs[0].failure)) {
      if (!jobs.empty() && !uncaught)
        soundFunctions_.push_back({Message("java.sound-alone", {{"class", entry.name}})});
      return;
    }
    if (uncaught) {
      const bool isReported = endsJob && std::ranges::any_of(jobs, [&](const flink::Job& job) {
                                return job.failure && job.failure->location == uncaught->location;
                              });
      diagnostics.add(isReported ? Severity::Error : Severity::Warning,
                      Message("java.uncaught", {{"exception", uncaught->exception},
                                                {"detail", shorten(uncaught->message, 400)}}),
                      uncaught->location);
      hasEnded_ = true;
    }
    for (const Unit& unit : program_.units()) {
      if (unit.tree->errors.empty() ||
          (!run.loader.declarations.uses(unit) && program_.units().size() > 1))
        continue;
      brokenFiles_.insert(unit.file);
      const std::string& file = sources_[unit.file].name();
      runtime.assumptions.rely(
          runtime.assumptions.add({.id = "syntax:" + file,
                                   .kind = AssumptionKind::Input,
                                   .message = Message("assume.syntax", {{"file", file}}),
                                   .overridable = false}));
      for (flink::Job& job : jobs) job.doubtAll();
    }
    if (assumeDuplicates(program_, run.loader.declarations, runtime)) {
      for (flink::Job& job : jobs) job.doubtAll();
    }
    if (!jobs.empty()) outcome_.fittingReleases &= runtime.fittingReleases;
    for (flink::Job& job : jobs) job.entry = entry.name;
    adopt(std::move(jobs), diagnostics, runtime.assumptions.all());
    outcome_.jobSettings.resize(outcome_.findings.jobs.size(), own);
  }

  std::shared_ptr<const Settings> ownSettingsOf(const Entry& entry) const {
    const auto found = own_.find(entry.top != nullptr ? entry.top->unit->file : FileId());
    return found == own_.end() ? nullptr : found->second;
  }

  static std::optional<Failure> interpret(JavaRun& run, const Entry& entry) {
    try {
      run.start(entry);
    } catch (const jvm::Thrown& thrown) {
      run.runtime.control =
          run.runtime.assumptions.merge(run.runtime.control, thrown.exception.basis);
      return run.runtime.failureOf(thrown.exception);
    } catch (const jvm::ProgramExit& exit) {
      run.runtime.assumptions.rely(exit.control);
    }
    return std::nullopt;
  }

  void adopt(std::vector<flink::Job> jobs, Diagnostics& diagnostics,
             const std::vector<Assumption>& assumptions) {
    flink::Findings& findings = outcome_.findings;
    for (Diagnostic& diagnostic : diagnostics.all()) {
      if (diagnostic.job) *diagnostic.job += findings.jobs.size();
      if (!diagnostic.job && jobs.size() == 1) diagnostic.job = findings.jobs.size();
      findings.diagnostics.add(std::move(diagnostic));
    }
    for (flink::Job& job : jobs) findings.jobs.push_back(std::move(job));
    for (const Assumption& assumption : assumptions) {
      const auto [known, isNew] =
          assumptionIndexes_.try_emplace(assumption.id, findings.assumptions.size());
      if (isNew) findings.assumptions.push_back(assumption);
      findings.assumptions[known->second].matters |= assumption.matters;
    }
  }

  // A broken file that no job uses is only worth a warning.
  void reportSyntaxErrors() {
    for (const Unit& unit : program_.units()) {
      const bool matters = outcome_.findings.jobs.empty() || brokenFiles_.contains(unit.file);
      for (const SyntaxError& error : unit.tree->errors) {
        Diagnostic diagnostic = describeSyntaxError(error, unit, sources_);
        if (!matters) diagnostic.severity = Severity::Warning;
        if (unit.tree->errors.size() >= kMostSyntaxErrors && &error == &unit.tree->errors.back())
          diagnostic.notes.push_back({Message("list.more-syntax-errors")});
        outcome_.findings.diagnostics.add(std::move(diagnostic));
        outcome_.partial |= matters;
      }
    }
  }

  const Input& input_;
  const OwnSettings& own_;
  const Program& program_;
  const Sources& sources_;
  ProgramFindings outcome_;
  std::unordered_map<std::string, size_t> assumptionIndexes_;
  std::set<FileId> brokenFiles_;
  std::vector<Note> soundFunctions_;
  size_t skipped_ = 0;
  size_t steps_ = 0;
  // An entry ended with an exception, which says more than trying other methods would.
  bool hasEnded_ = false;
};

}  // namespace

ProgramFindings runProgram(const Input& input, std::string_view main, const OwnSettings& own) {
  return ProgramRunner(input, own).run(main);
}

}  // namespace joblens::java
