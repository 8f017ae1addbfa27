#pragma once

// From a stream graph to a finished Job, which takes the functions, the diagnostics and the failure
// that the program has gathered since the last one.

#include "models/flink/session.h"

namespace joblens::flink {

// Keeps a graph that the program holds on to, so that it forms a job even if it is never executed.
Plan& keepPlan(Session& session, Plan plan);
// Builds the job graph, serializes the functions and adds the job. Throws as execute() does.
void submit(Session& session, Plan plan, Location call);
// Adds the jobs that were never executed, and gives all.
std::vector<Job> finishJobs(Session& session);

}  // namespace joblens::flink
