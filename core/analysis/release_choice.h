// Chooses the Flink release of an analysis, and says where that choice is an assumption.
#pragma once

#include "analysis/analysis.h"
#include "project/run/program_runner.h"

namespace joblens::analysis {

void useRelease(Analysis& analysis, const Release& release, Note reason,
                const formats::Detection& detection);
// Tells whether the release is settled, rather than left to what the job calls.
bool chooseRelease(Analysis& analysis, const formats::Detection& detection);
// Moves to the newest of `fitting` below the release in use. False where that one fits, or none
// does.
bool useOlderRelease(Analysis& analysis, const formats::Detection& detection, ReleaseSet fitting);
// For the files of modules that are built against another release than the analysis' own.
java::OwnSettings settingsOfOtherModules(const Analysis& analysis,
                                         const formats::Detection& detection);
// A job that is built against another release than the one in use may get another graph there.
void doubtRelease(Analysis& analysis, const formats::Detection& detection);

}  // namespace joblens::analysis
