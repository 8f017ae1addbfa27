#pragma once

// Runs each entry of an input in a JVM of its own, and gathers the jobs.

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

struct ProgramFindings {
  flink::Findings findings;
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
ProgramFindings runProgram(const Input& input, std::string_view main);

}  // namespace joblens::java
