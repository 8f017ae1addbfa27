#pragma once

// From transformations to a stream graph, as Flink's StreamGraphGenerator goes. The order is
// Flink's too, since operator IDs depend on it.

#include "models/flink/session.h"

namespace joblens::flink {

// Builds the stream graph of the environment's operators, as the call at `location` does. It goes
// on after a failure, which it reports and leaves in the plan.
Plan translate(Session& session, Environment& environment, Location location);

// By transformation: whether it is one of `roots`, or feeds one.
std::vector<bool> predecessorsOf(Session& session, std::vector<TransformId> roots);

// The steps around the translation proper, in job_mode.cpp. The first fills in the settings of
// the whole graph, and gives what Flink objects to.
std::optional<Rejection> configureGraph(Session& session, const Environment& environment,
                                        Plan& plan);
std::optional<Rejection> checkCheckpointing(Session& session, const Environment& environment,
                                            const Plan& plan);

}  // namespace joblens::flink
