#include <algorithm>

#include "base/text.h"
#include "frontend/plan/plan.h"
#include "frontend/stated_graph.h"
#include "models/flink/graph/options.h"

namespace joblens::formats {
namespace {

using chaining::NodeId;

int operatorNumber(const Json& node) {
  const Json& id = planMember(node, "id", Json::Kind::Number);
  return static_cast<int>(std::clamp<double>(id.number, INT32_MIN, INT32_MAX));
}

// Only the names that Flink gives by default tell anything.
void guessFromName(chaining::StreamNode& node, bool hasInputs) {
  const std::string& name = node.name;
  node.yields = name.ends_with(": Writer") || name == "async wait operator" ||
                name.starts_with("Split Reader: ");
  if (name.starts_with("MultipleInput")) node.strategy.value = chaining::Strategy::HeadWithSources;
  if (hasInputs || !node.hasFactory) return;
  const bool isLegacy = isOneOf(name, {"Source: Socket Stream", "Source: Custom Source",
                                       "Source: Collection Source", "Source: Custom File Source"});
  node.role = chaining::Role::Source;
  node.source = isLegacy ? chaining::SourceKind::Legacy : chaining::SourceKind::Flip27;
}

class OperatorPlanReader {
 public:
  OperatorPlanReader(const Json& plan, Assumptions& assumptions) : assumptions_(assumptions) {
    for (const Json& node : planList(plan, "nodes"))
      nodes_.emplace_back(operatorNumber(node), &node);
    // The plan lists sinks last, but names and IDs follow the order of creation.
    std::ranges::sort(nodes_);
  }

  flink::Job read(jvm::Runtime& runtime) {
    chaining::StreamGraph& graph = job_.streamGraph;
    for (const auto& [number, node] : nodes_) addOperator(number, *node);
    for (size_t index = 0; index < nodes_.size(); ++index) {
      for (const Json& input : planList(*nodes_[index].second, "predecessors"))
        connectInPlan(graph, producerOf(input), NodeId(index), input);
    }
    refuseCycles(graph);
    flink::Options cluster(runtime);
    cluster.apply(flink::clusterEntries(runtime), flink::Arrival::AtCreation);
    graph.chainingEnabled = cluster.peek(flink::Option::Chaining).flag();
    if (graph.chainingEnabled.value) graph.chainingEnabled.cause = chaining::Cause::Unseen;
    graph.chainsDifferentMaxParallelism = {true, chaining::Cause::Unseen};
    Diagnostics aboutUids;
    job_.jobGraph = buildJobGraph(graph, runtime.release, aboutUids);
    useLabelsForIds(job_, std::move(labels_));
    relyOnSourceKinds(job_, guesses_, assumptions_);
    return std::move(job_);
  }

 private:
  void addOperator(int number, const Json& json) {
    std::string label = "node-" + std::to_string(number);
    if (!labels_.empty() && labels_.back() == label)
      throw BadInput{Message("plan.duplicate-id", {{"id", number}}), json.find("id")->location};
    const Json* type = json.find("type");
    const Json& name = planMember(json, type != nullptr ? "type" : "contents", Json::Kind::String);
    chaining::StreamNode node = planOperator(name.text, json);
    node.number = number;
    guessFromName(node, !planList(json, "predecessors").empty());
    if (node.role == chaining::Role::Source)
      guesses_[NodeId(labels_.size())] = guessSourceKind(node, label, assumptions_);
    job_.streamGraph.add(std::move(node));
    labels_.push_back(std::move(label));
  }

  NodeId producerOf(const Json& input) const {
    const int number = operatorNumber(input);
    const auto found = std::ranges::lower_bound(nodes_, number, {}, &Numbered::first);
    if (found == nodes_.end() || found->first != number)
      throw BadInput{Message("plan.unknown-node", {{"id", number}}), input.find("id")->location};
    return NodeId(static_cast<size_t>(found - nodes_.begin()));
  }

  using Numbered = std::pair<int, const Json*>;

  Assumptions& assumptions_;
  std::vector<Numbered> nodes_;
  std::vector<std::string> labels_;
  SourceGuesses guesses_;
  flink::Job job_;
};

}  // namespace

flink::Job readOperatorPlan(const Json& plan, jvm::Runtime& runtime) {
  Assumptions& assumptions = runtime.assumptions;
  assumptions.rely(assumptions.add({.id = "plan:hidden-settings",
                                    .kind = AssumptionKind::Input,
                                    .message = Message("plan.assume-defaults"),
                                    .location = plan.find("nodes")->keyLocation,
                                    .overridable = false}));
  flink::Job job = OperatorPlanReader(plan, assumptions).read(runtime);
  job.certain = false;
  job.showsSlotGroups = false;
  return job;
}

}  // namespace joblens::formats
