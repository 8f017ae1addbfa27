// The way into this folder: whether the new version of a job can restore a savepoint of the old
// one, and what else changed.
#pragma once

#include <optional>
#include <vector>

#include "analysis/compare/chains.h"
#include "analysis/compare/restore.h"
#include "analysis/compare/state/state_changes.h"
#include "base/json/json_writer.h"

namespace joblens::analysis {

enum class Side : uint8_t { Old, New };

// A diagnostic whose locations are in one side's files. Its fixes always edit the new ones.
struct SidedDiagnostic {
  Side side = Side::New;
  Diagnostic diagnostic;
};

// Rejected: Flink refuses the new version itself, which says nothing against its state.
enum class RestoreVerdict : uint8_t { Restored, Lost, Rejected, RejectedAndLost, NotCompared };

// One old job beside the new job that would restore its savepoint.
struct JobComparison {
  // Empty where a side could not be compared.
  std::optional<Versions> versions;
  Restore restore;
  // By old node.
  std::vector<std::optional<Note>> idCauses;
  std::vector<std::vector<StateChange>> states;
  std::vector<ChainChange> chains;
};

// That of the first pair of jobs, with the verdict on all.
struct Comparison : JobComparison {
  Status status = Status::NotAnalysed;
  RestoreVerdict verdict = RestoreVerdict::NotCompared;
  bool certain = false;
  // Where a main method calls execute() several times.
  std::vector<JobComparison> laterJobs;
  std::vector<SidedDiagnostic> diagnostics;

  Diagnostic& report(Side side, Severity severity, Message message, Location location = {}) {
    diagnostics.push_back({side, {severity, std::move(message)}});
    Diagnostic& added = diagnostics.back().diagnostic;
    if (location) added.locations.push_back(location);
    return added;
  }
};

// The result refers to both analyses.
Comparison compareAnalyses(Cache& cache, const Analysis& before, const Analysis& after);

// Compares them, and words the result in the "language" and "format" that the request has.
std::string answerComparison(Cache& cache, const Json& request, const Analysis& before,
                             const Analysis& after);

// The steps that add diagnostics: what becomes of the state, and of the functions.
void reportRestore(const JobComparison& job, std::optional<Fix> cure, Comparison& comparison);
void reportStates(const JobComparison& job, Comparison& comparison);
void reportFailures(const Versions& versions, Comparison& comparison);

}  // namespace joblens::analysis
