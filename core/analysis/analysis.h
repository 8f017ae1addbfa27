// One request, run from its files to its jobs. An Analysis owns its sources and findings, and is
// all that reports, exports, fixes and comparisons work from.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analysis/cache.h"
#include "analysis/request.h"
#include "frontend/trace/trace.h"
#include "models/flink/job.h"
#include "project/detect.h"

namespace joblens::analysis {

enum class Status : uint8_t { Accepted = 0, Rejected = 1, NotAnalysed = 2 };

// Fixes for one job's edges, by edge. Empty where none were looked for, which takes a focus.
using EdgeFixes = std::vector<std::optional<std::vector<Fix>>>;

struct Analysis {
  Request request;
  // The request's settings with every default filled in.
  Settings settings;
  // By job, and set only where its module is built against another release.
  std::vector<std::shared_ptr<const Settings>> jobSettings;
  Note releaseReason;
  formats::InputKind input = formats::InputKind::Java;
  Status status = Status::NotAnalysed;
  // The text has syntax errors.
  bool partial = false;
  std::vector<std::string> entries;
  std::vector<FileId> unreadFiles;
  std::vector<formats::Skipped> skipped;
  // The file that the cluster's settings were taken from, if any.
  FileId configurationFile;
  // The classes that were taken from JARs and class files, each with the file that holds it.
  StringMap compiledClasses;
  std::vector<formats::Trace> traces;
  flink::Findings findings;
  // By job.
  std::vector<EdgeFixes> edgeFixes;
  std::vector<bool> detailedJobs;
  size_t parsedFiles = 0;

  bool hasOwnRelease(size_t job) const { return job < jobSettings.size() && jobSettings[job]; }
  const Settings& settingsOf(size_t job) const {
    return hasOwnRelease(job) ? *jobSettings[job] : settings;
  }

  // Whether the report gives the details, and so the fixes, of a whole job, an edge or a function.
  bool detailed(size_t job) const { return detailedJobs[job]; }
  bool detailedEdge(size_t job, size_t edge) const;
  bool detailedFunction(size_t job, size_t function) const;
};

// None throws, nor looks for fixes. Bad input gives Status::NotAnalysed and a diagnostic.
Analysis run(Cache& cache, Request request);
Analysis run(Cache& cache, Json request);
Analysis run(Cache& cache, std::string_view request);
// What `run` gives for a request that runs out of memory.
Analysis refuseForMemory(Json request);
// Stops after the Java files are parsed, and returns how many were not in the cache.
size_t parseOnly(Cache& cache, std::string_view request);

// The same request on edited sources, under the same release, for the entry of `job` alone.
Analysis runEdited(Cache& cache, const Analysis& original, size_t job, std::vector<TextEdit> edits);

// Adds what only a report needs: diagnostics for accidental breaks and missing uids, and fixes.
void advise(Cache& cache, Analysis& analysis);

}  // namespace joblens::analysis
