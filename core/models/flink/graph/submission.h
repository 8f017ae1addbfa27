#pragma once

#include "models/flink/session.h"

namespace joblens::flink {

// Keeps a graph that the program holds on to, so that it forms a job even if it is never executed.
Plan& keepPlan(Session& session, Plan plan);
// Builds the job graph, serializes the functions and adds the job. Throws as execute() does.
void submit(Session& session, Plan plan, Location call);
// Adds the jobs that were never executed, and gives all.
std::vector<Job> finishJobs(Session& session);

}  // namespace joblens::flink
