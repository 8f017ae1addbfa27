// The calls that turn an environment's operators into a graph or a job.
#include <utility>

#include "models/flink/graph/submission.h"
#include "models/flink/graph/translation.h"
#include "models/flink/methods.h"

namespace joblens::flink {
namespace {

void nameJob(Step& step, Plan& plan, Value name) {
  if (name.isString()) plan.name = step.runtime.heap.text(name);
}

Value executeJob(Step& step) {
  const Handle* graph = handleOf(step.runtime, step[0]);
  if (graph != nullptr && graph->plan != nullptr) {
    step.runtime.rely(step[0]);
    graph->plan->submitted = true;
    submit(step.session, *graph->plan, step.location());
  } else {
    executeNow(step, step[0]);
  }
  return step.opaqueObject(step.text);
}

// Outside execute(), a failure is thrown as any other call's is.
void raiseFailure(Step& step, Plan& plan) {
  if (const std::optional<Failure> failure = std::exchange(plan.failure, std::nullopt))
    step.runtime.raise(*failure);
}

Value getStreamGraph(Step& step) {
  Environment& environment = step.environment();
  Plan plan = translate(step.session, environment, step.location());
  raiseFailure(step, plan);
  const bool clears = step.size() == 0 || step.integer(0) != 0;
  if (clears) environment.roots.clear();
  // Operators that stay in the environment form their job from there.
  plan.submitted = !clears;
  return createHandle(step.runtime, "org.apache.flink.streaming.api.graph.StreamGraph",
                      {.kind = HandleKind::Graph,
                       .first = {&environment},
                       .plan = &keepPlan(step.session, std::move(plan))},
                      step.location());
}

Value planText(Step& step) {
  return step.runtime.heap.unknown({std::string(step.name) + "()", step.location(),
                                    step.runtime.classes.require("java.lang.String")},
                                   {});
}

Value getExecutionPlan(Step& step) {
  // It finds nothing that execute() would not.
  if (step.runtime.isRehearsing()) return planText(step);
  Plan plan = translate(step.session, step.environment(), step.location());
  raiseFailure(step, plan);
  return planText(step);
}

Value setGraphName(Step& step) {
  if (!step.runtime.isRehearsing()) nameJob(step, *step.self.plan, step[0]);
  return {};
}

constexpr Method kExecutionMethods[] = {
    {"execute", executeJob, "org.apache.flink.api.common.JobExecutionResult"},
    {"executeAsync", executeJob, "org.apache.flink.core.execution.JobClient"},
    {"getStreamGraph", getStreamGraph},
    {"getExecutionPlan", getExecutionPlan, "", Effect::Neutral},
};

constexpr Method kGraphMethods[] = {
    {"setJobName", setGraphName, "", Effect::Neutral},
    {"getStreamingPlanAsJSON", planText, "", Effect::Neutral},
    {"setSavepointRestoreSettings", returnReceiver, "", Effect::Neutral},
};

constexpr MethodTable kExecutionTables[] = {{HandleKind::Environment, kExecutionMethods},
                                            {HandleKind::Graph, kGraphMethods}};

}  // namespace

void executeNow(Step& step, Value jobName) {
  Environment& environment = step.environment();
  Plan plan = translate(step.session, environment, step.location());
  environment.roots.clear();
  nameJob(step, plan, jobName);
  submit(step.session, std::move(plan), step.location());
}

const Area kExecutionArea{kExecutionTables};

}  // namespace joblens::flink
