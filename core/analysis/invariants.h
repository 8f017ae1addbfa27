// Checks on Joblens' own results, whichever front end made them. They take time in proportion to
// the result, so they run on every analysis, and the tests and fuzzers get them for nothing.
//
// Each throws InternalFault where a report could not be written or trusted. A range of text that
// is merely out of place is reported as a warning.
#pragma once

#include "base/source.h"
#include "models/flink/job.h"

namespace joblens::analysis {

// Every operator is in exactly one vertex, edges and IDs agree, and all places are in their files.
void checkJobs(flink::Findings& findings, const Sources& sources);
// Diagnostics and assumptions point at things that exist, and a fix's edits do not overlap.
void checkRemarks(flink::Findings& findings, const Sources& sources);

}  // namespace joblens::analysis
