#pragma once

// pipeline.jobvertex-parallelism-overrides, which the cluster applies to the finished job graph. So
// they change a vertex's parallelism, and no chain.

#include "models/flink/session.h"

namespace joblens::flink {

// Those that count in this release. It warns of others.
std::vector<ParallelismOverride> readOverrides(Session& session, const Environment& environment);
void applyOverrides(Session& session, const Plan& plan, Job& job);

}  // namespace joblens::flink
