// Tells of each part of a job's types that Kryo serializes, and of the edges and states that pay.
#pragma once

#include "models/flink/job.h"

namespace joblens::flink {

// Call it once the job has its chains and states. Each diagnostic gets `index` as its job.
void reportKryo(const Job& job, size_t index, Diagnostics& diagnostics);

}  // namespace joblens::flink
