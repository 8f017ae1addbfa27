#pragma once

// Runs each entry of an input in a JVM of its own, and gathers the jobs.

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "models/flink/job.h"
#include "project/run/entries.h"

namespace joblens::java {

// A main method, or a template of one, that gave no job.
struct SkippedEntry {
  std::string entry;
  FileId file;
  Message reason;
};

// By the file of an entry that runs with other settings than the input's.
using OwnSettings = std::map<FileId, std::shared_ptr<const Settings>>;

struct ProgramFindings {
  flink::Findings findings;
  // By job. Null for one that ran with the input's settings.
  std::vector<std::shared_ptr<const Settings>> jobSettings;
  // The classes that a request could name as its entry.
  std::vector<std::string> entries;
  std::vector<SkippedEntry> skipped;
  // A file that was used has syntax errors.
  bool partial = false;
  // The releases that have every API that the jobs use.
  ReleaseSet fittingReleases = kEveryRelease;
};

// Runs the entry named `main`, or every entry where that is empty. Throws BadInput or
// LimitExceeded.
ProgramFindings runProgram(const Input& input, std::string_view main, const OwnSettings& own = {});

}  // namespace joblens::java
