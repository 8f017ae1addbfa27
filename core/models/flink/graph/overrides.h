#pragma once

// pipeline.jobvertex-parallelism-overrides, which the cluster applies to the finished job graph. So
// they change a vertex's parallelism, and no chain.

#include "models/flink/session.h"

namespace joblens::flink {

// Those that count in this release. It warns of others.
std::vector<ParallelismOverride> readOverrides(Session& session, const Environment& environment);
void applyOverrides(std::span<const ParallelismOverride> overrides, Job& job,
                    Diagnostics& diagnostics);

}  // namespace joblens::flink
