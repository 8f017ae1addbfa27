#pragma once

// The pipeline description: a job as JSON, which is read as input and written by `describe`.

#include <string>

#include "base/settings.h"
#include "models/flink/job.h"

namespace joblens::formats {

// Adds to `findings`. Throws BadInput or LimitExceeded.
void readDescription(const Sources& sources, FileId file, const Settings& settings,
                     flink::Findings& findings);

// A description whose analysis gives the job's chains and verdicts.
std::string writeDescription(const flink::Job& job, const Settings& settings);

}  // namespace joblens::formats
