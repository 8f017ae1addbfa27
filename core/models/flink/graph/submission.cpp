#include "models/flink/graph/submission.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "base/release_traits.h"
#include "models/flink/graph/event_time.h"
#include "models/flink/graph/overrides.h"
#include "models/flink/graph/shipping.h"
#include "models/flink/graph/translation.h"
#include "models/flink/state/find_states.h"
#include "models/flink/typing/kryo_costs.h"
#include "models/flink/typing/record_hazards.h"

namespace joblens::flink {
namespace {

bool reportsRejection(const Diagnostic& diagnostic) {
  return isOneOf(diagnostic.message.code, {"graph.no-operators", "graph.rejected"}) ||
         std::ranges::count(diagnostic.notes, "graph.thrown",
                            [](const Note& note) { return note.message.code; }) > 0;
}

bool isHybrid(chaining::Exchange exchange) {
  return exchange == chaining::Exchange::HybridFull ||
         exchange == chaining::Exchange::HybridSelective;
}

// What Flink objects to once it knows which edges go over the network.
std::optional<Rejection> checkExchanges(Session& session, const Plan& plan, const Job& job) {
  const chaining::StreamGraph& graph = job.streamGraph;
  bool hasHybridEdge = false;
  for (size_t i = 0; i < graph.edges.size(); ++i) {
    if (job.jobGraph.edges[i].chained) continue;
    chaining::Exchange exchange = graph.edges[i].exchange.value;
    if (exchange == chaining::Exchange::Undefined && graph.isBatch) exchange = graph.batchExchange;
    hasHybridEdge = hasHybridEdge || isHybrid(exchange);
    if (exchange != chaining::Exchange::Batch) continue;
    const auto& timeout = session[plan.origins[graph.edges[i].from.index]].bufferTimeoutAt;
    session.runtime.assumptions.rely(timeout.basis);
    if (timeout.value)
      return Rejection{kUnsupported, "… support buffer timeout …", timeout.value,
                       Message("graph.blocking-timeout")};
  }
  for (const chaining::StreamNode& node : graph.nodes) {
    if (!hasHybridEdge || node.slotGroup.value == "default") continue;
    return Rejection{
        kIllegalState,
        "hybrid shuffle mode currently does not support setting non-default slot sharing group.",
        node.slotGroup.location};
  }
  return std::nullopt;
}

// The operators whose output Flink holds back: those that wait for the end of their input, and
// the ones before and after them in their chain.
std::vector<bool> findBlockingNodes(Session& session, const Plan& plan,
                                    const chaining::StreamGraph& graph,
                                    const chaining::JobGraph& job) {
  const auto waits = [&](chaining::NodeId id) {
    return session[plan.origins[id.index]].waitsForEnd;
  };
  const bool spreads = has(session.runtime.release, traits::kBlockingReachesChainEnd);
  const std::vector<chaining::NodeId> order = topologicalOrder(graph);
  std::vector<bool> blocking(order.size());
  for (const chaining::NodeId id : order) {
    if (waits(id)) blocking[id.index] = true;
    if (!(spreads ? blocking[id.index] : waits(id))) continue;
    for (const chaining::EdgeId edge : graph[id].outputs) {
      if (job.edges[edge.index].chained) blocking[graph[edge].to.index] = true;
    }
  }
  for (size_t i = order.size(); i-- > 0;) {
    for (const chaining::EdgeId edge : graph[order[i]].outputs) {
      if (job.edges[edge.index].chained && blocking[graph[edge].to.index])
        blocking[order[i].index] = true;
    }
  }
  return blocking;
}

// Edges that leave such a chain block. That changes regions and the order of vertices, but no
// chain, since only edges that are already broken are affected.
void addBlockingEdges(Session& session, const Plan& plan, Job& job) {
  if (std::ranges::none_of(plan.origins, [&](TransformId id) { return session[id].waitsForEnd; }))
    return;
  chaining::StreamGraph& graph = job.streamGraph;
  const std::vector<bool> blocking = findBlockingNodes(session, plan, graph, job.jobGraph);
  for (size_t i = 0; i < graph.edges.size(); ++i) {
    chaining::StreamEdge& edge = graph.edges[i];
    if (!job.jobGraph.edges[i].chained && blocking[edge.from.index] &&
        edge.exchange.value == chaining::Exchange::Undefined)
      edge.exchange = {chaining::Exchange::Batch, chaining::Cause::Intrinsic,
                       graph[edge.from].location};
  }
  job.jobGraph = buildJobGraph(graph, session.runtime.release, session.runtime.diagnostics);
}

closure::FunctionId listForThisJob(Session& session, const Shipment& function) {
  return function.job == session.jobs.size() ? function.id
                                             : session.inspector.keep(function.use, function.level);
}

void listFunctions(Session& session, const Plan& plan, Job& job) {
  for (size_t i = 0; i < plan.functions.size(); ++i) {
    std::vector<uint32_t>& listed = job.streamGraph.nodes[i].functions;
    for (const Shipment& function : plan.functions[i]) {
      const closure::FunctionId id = listForThisJob(session, function);
      if (id && (listed.empty() || listed.back() != id.index)) listed.push_back(id.index);
    }
  }
}

// Takes what the program has gathered since the last job.
void closeJob(Session& session, Job job) {
  jvm::Runtime& runtime = session.runtime;
  job.functions = session.inspector.take();
  job.failure = std::exchange(runtime.failure, std::nullopt);
  job.certain = runtime.assumptions.certain();
  std::vector<Diagnostic>& diagnostics = runtime.diagnostics.all();
  for (; session.assignedDiagnostics < diagnostics.size(); ++session.assignedDiagnostics) {
    Diagnostic& diagnostic = diagnostics[session.assignedDiagnostics];
    const std::string_view code = diagnostic.message.code;
    if (diagnostic.function || code.starts_with("graph.") || code.starts_with("api.") ||
        code.starts_with("types."))
      diagnostic.job = session.jobs.size();
  }
  session.jobs.push_back(std::move(job));
  runtime.hasSubmittedJob = true;
}

// Gives what execute() throws.
std::optional<Failure> addJob(Session& session, Plan plan, Location call) {
  enforce(limits::kJobs, session.jobs.size() + 1, call);
  std::optional<Failure> failure;
  const auto note = [&](std::optional<Failure> next) {
    if (!failure) failure = std::move(next);
    // Later diagnostics say by this that they are not the first.
    if (!session.runtime.failure) session.runtime.failure = failure;
  };
  note(plan.failure);
  Job job{.name = plan.name, .streamGraph = std::move(plan.graph)};
  job.idsAreFlinks = std::ranges::none_of(
      job.streamGraph.nodes,
      [](const chaining::StreamNode& node) { return node.role == chaining::Role::Opaque; });
  if (plan.objection) note(report(session.runtime, *plan.objection, call));
  job.jobGraph =
      buildJobGraph(job.streamGraph, session.runtime.release, session.runtime.diagnostics);
  const std::optional<Rejection> badExchange = checkExchanges(session, plan, job);
  addBlockingEdges(session, plan, job);
  applyOverrides(plan.overrides, job, session.runtime.diagnostics);
  if (job.jobGraph.failure && call) job.jobGraph.failure->location = call;
  // That is a duplicate uid, which no setting can mend.
  if (job.jobGraph.failure) job.jobGraph.failure->certain = plan.hasSureOperators;
  note(job.jobGraph.failure);
  if (badExchange) note(report(session.runtime, *badExchange, call));
  listFunctions(session, plan, job);
  const bool wasFailing = session.runtime.failure.has_value();
  note(shipFunctions(
      session.runtime, session.inspector, job, call,
      plan.stateBackend ? listForThisJob(session, *plan.stateBackend) : closure::FunctionId()));
  if (!wasFailing && session.runtime.failure)
    session.runtime.failure->certain &= plan.hasSureOperators;
  if (!session.runtime.failure) {
    reportStarvedWindows(session, plan, job);
    reportKryoCrashes(session, plan, job);
    reportUnstableKeys(session.runtime, job);
  }
  session.submitted.push_back({std::move(plan.origins), plan.serializerBasis});
  closeJob(session, std::move(job));
  return failure;
}

void addUnexecutedJob(Session& session, Plan plan, Location last) {
  session.runtime.diagnostics.add(Severity::Note, Message("api.never-executed"), last);
  addJob(session, std::move(plan), {});
}

}  // namespace

Plan& keepPlan(Session& session, Plan plan) {
  enforce(limits::kJobs, session.plans.size() + 1, plan.location);
  return session.plans.emplace_back(std::move(plan));
}

void submit(Session& session, Plan plan, Location call) {
  const std::optional<Failure> failure = addJob(session, std::move(plan), call);
  if (!failure) return;
  // Flink has rejected the job, whether or not the program catches that.
  for (Diagnostic& diagnostic : session.runtime.diagnostics.all()) {
    const bool isAtCall = std::ranges::count(diagnostic.locations, call) > 0 ||
                          std::ranges::count(diagnostic.notes, call, &Note::location) > 0;
    if (isAtCall && reportsRejection(diagnostic)) diagnostic.severity = Severity::Error;
  }
  // The program may catch it. If it does not, the failure is this job's and not the next one's.
  session.runtime.raise(*failure);
  session.runtime.failure.reset();
}

std::vector<Job> finishJobs(Session& session) {
  for (Plan& plan : session.plans) {
    if (!plan.submitted) addUnexecutedJob(session, plan, plan.location);
  }
  // A sink's hook may add an environment.
  for (size_t i = 0; i < session.environments.size(); ++i) {
    Environment& environment = session.environments[i];
    if (environment.roots.empty()) continue;
    const Location last = session[environment.roots.back()].node.location;
    try {
      addUnexecutedJob(session, translate(session, environment, {}), last);
    } catch (const jvm::Thrown& thrown) {
      if (!session.runtime.failure)
        session.runtime.failure = session.runtime.failureOf(thrown.exception);
    }
  }
  const bool failed = session.runtime.failure.has_value();
  const size_t assigned = session.assignedDiagnostics;
  closeJob(session, {});
  if (session.jobs.back().functions.empty() && (!failed || session.environments.empty())) {
    session.jobs.pop_back();
    std::vector<Diagnostic>& diagnostics = session.runtime.diagnostics.all();
    for (size_t i = assigned; i < diagnostics.size(); ++i) diagnostics[i].job.reset();
  }
  // Skipped code after the last job has touched a job, so another answer might add one.
  if (!session.jobs.empty()) session.jobs.back().certain &= session.runtime.assumptions.certain();
  findStates(session);
  for (size_t index = 0; index < session.jobs.size(); ++index) {
    if (!session.jobs[index].failure)
      reportKryo(session.jobs[index], index, session.runtime.diagnostics);
  }
  return std::move(session.jobs);
}

}  // namespace joblens::flink
