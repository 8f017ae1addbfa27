#include "frontend/plan/plan.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/description/format.h"
#include "frontend/stated_graph.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

using chaining::Cause;
using chaining::Partitioner;

// The Table API names its partitioners like "HASH[id]". Any other name is a partitioner's own.
Partitioner partitionerNamed(std::string_view name) {
  const auto* known = std::ranges::find_if(
      kPartitionerWords, [&](std::string_view word) { return name.starts_with(word); });
  if (known == std::end(kPartitionerWords)) return Partitioner::Custom;
  return static_cast<Partitioner>(known - std::begin(kPartitionerWords));
}

}  // namespace

const Json& planMember(const Json& object, std::string_view key, Json::Kind kind) {
  const Json* member = object.find(key);
  if (member != nullptr && member->kind == kind) return *member;
  throw BadInput{Message("plan.bad-member", {{"key", key}}),
                 member != nullptr ? member->location : object.location};
}

std::span<const Json> planList(const Json& object, std::string_view key) {
  const Json* list = object.find(key);
  if (list == nullptr || list->kind == Json::Kind::Null) return {};
  return planMember(object, key, Json::Kind::Array).items;
}

chaining::StreamNode planOperator(std::string name, const Json& node) {
  const Json& parallelism = planMember(node, "parallelism", Json::Kind::Number);
  if (parallelism.number < -1 || parallelism.number > kMostSubtasks)
    throw BadInput{Message("plan.bad-member", {{"key", "parallelism"}}), parallelism.location};
  const bool isSink =
      name.starts_with("Sink: ") || name.ends_with(": Writer") || name.ends_with(": Committer");
  const bool hasFactory = !startsWithAny(name, {"IterationSource-", "IterationSink-"});
  const bool isSerial = parallelism.number == 1 &&
                        isOneOf(name, {"Source: Socket Stream", "Source: Collection Source"});
  return {.name = std::move(name),
          .role = isSink ? chaining::Role::Sink : chaining::Role::Operator,
          .location = node.location,
          .parallelism = {static_cast<int>(parallelism.number),
                          isSerial ? Cause::Intrinsic : Cause::Explicit, parallelism.location},
          .maxParallelism = {-1, Cause::Unseen},
          .slotGroup = {"default", Cause::Unseen},
          .strategy = {chaining::Strategy::Always, Cause::Unseen},
          .hasFactory = hasFactory,
          .state = chaining::State::Unknown};
}

chaining::EdgeId connectInPlan(chaining::StreamGraph& graph, chaining::NodeId from,
                               chaining::NodeId to, const Json& input) {
  const Json& name = planMember(input, "ship_strategy", Json::Kind::String);
  const Partitioner partitioner = partitionerNamed(name.text);
  const bool isEven = graph[from].parallelism.value == graph[to].parallelism.value;
  const bool isImplied = partitioner == (isEven ? Partitioner::Forward : Partitioner::Rebalance);
  return graph.connect(
      {.from = from,
       .to = to,
       .input = static_cast<int>(graph[to].inputs.size()) + 1,
       .partitioner = {partitioner, isImplied ? Cause::Default : Cause::Explicit, name.location},
       .exchange = {chaining::Exchange::Undefined, Cause::Unseen}});
}

void refuseCycles(const chaining::StreamGraph& graph) {
  const std::vector<chaining::EdgeId> cycle = findCycle(graph);
  if (cycle.empty()) return;
  const chaining::StreamNode& node = graph[graph[cycle[0]].to];
  throw BadInput{Message("plan.cycle", {{"operator", node.name}}), node.location};
}

void readPlan(const Sources& sources, FileId file, const Settings& settings,
              flink::Findings& findings) {
  jvm::Runtime runtime(settings, sources, findings.diagnostics);
  for (const Json& document : findPlanDocuments(sources[file], file)) {
    const Json& plan = *planIn(document);
    const Json& nodes = planMember(plan, "nodes", Json::Kind::Array);
    if (nodes.items.empty()) throw BadInput{Message("plan.empty"), nodes.location};
    enforce(limits::kJobs, findings.jobs.size() + 1, plan.location);
    const bool hasChains = nodes.items[0].find("description") != nullptr;
    flink::Job job = hasChains ? readJobPlan(document, runtime) : readOperatorPlan(plan, runtime);
    job.entry = job.name.empty() ? std::string(baseName(sources[file].name())) : job.name;
    findings.diagnostics.add(
        {.severity = Severity::Note,
         .message = hasChains ? Message("plan.real-chains") : Message("plan.predicted-chains"),
         .locations = {nodes.keyLocation},
         .job = findings.jobs.size()});
    findings.jobs.push_back(std::move(job));
  }
  findings.assumptions = runtime.assumptions.all();
}

}  // namespace joblens::formats
