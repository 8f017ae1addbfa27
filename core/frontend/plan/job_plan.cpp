#include <algorithm>

#include "base/text.h"
#include "chaining/conditions.h"
#include "chaining/steps.h"
#include "frontend/description/format.h"
#include "frontend/plan/chain_text.h"
#include "frontend/plan/plan.h"

namespace joblens::formats {
namespace {

using chaining::Cause;
using chaining::EdgeId;
using chaining::NodeId;

std::string_view optionalText(const Json* object, std::string_view key) {
  const Json* member = object != nullptr ? object->find(key) : nullptr;
  return member != nullptr ? std::string_view(member->text) : std::string_view();
}

// A description may be long, as in SQL. Names are better, but can't always be told apart.
void preferNames(std::vector<ChainMember>& members, std::string_view vertexName) {
  std::vector<ChainMember> named = parseChainName(vertexName);
  if (!vertexName.empty() &&
      std::ranges::equal(named, members, {}, &ChainMember::parent, &ChainMember::parent)) {
    members = std::move(named);
  }
}

class JobPlanReader {
 public:
  explicit JobPlanReader(const Json& document) : plan_(*planIn(document)) {
    for (const Json& vertex : planList(document, "vertices"))
      details_.emplace(optionalText(&vertex, "id"), &vertex);
  }

  flink::Job read() {
    job_.name = optionalText(&plan_, "name");
    graph_.isBatch = optionalText(&plan_, "type") == "BATCH";
    graph_.chainingEnabled = {true, Cause::Unseen};
    graph_.chainsDifferentMaxParallelism = {true, Cause::Unseen};
    const std::span<const Json> nodes = planList(plan_, "nodes");
    for (const Json& node : nodes) addChain(node);
    for (size_t index = 0; index < nodes.size(); ++index) {
      for (const Json& input : planList(nodes[index], "inputs")) addInput(chains_[index], input);
    }
    refuseCycles(graph_);
    listVertices();
    chaining::assignSlots(graph_, job_.jobGraph);
    return std::move(job_);
  }

  bool showsSlotGroups() const { return !groups_.empty(); }

 private:
  struct Chain {
    chaining::Vertex vertex;
    // The plan names the chain that feeds an edge, not the operator. These take turns.
    std::vector<NodeId> exits;
    size_t nextExit = 0;
  };

  void addChain(const Json& node) {
    const Json& id = planMember(node, "id", Json::Kind::String);
    if (!positions_.emplace(id.text, chains_.size()).second)
      throw BadInput{Message("plan.duplicate-id", {{"id", id.text}}), id.location};
    const auto found = details_.find(id.text);
    const Json* details = found != details_.end() ? found->second : nullptr;
    auto members = parseChainDescription(planMember(node, "description", Json::Kind::String).text);
    const bool listsSources = members[0].name.ends_with(']');
    const std::string_view name = optionalText(details, "name");
    preferNames(members, name);
    Chain& chain = chains_.emplace_back();
    chain.vertex = {.id = id.text,
                    .name = name.empty() ? chainName(members) : std::string(name),
                    .slotGroup = slotGroupOf(details)};
    if (const Json* most = details != nullptr ? details->find("maxParallelism") : nullptr)
      chain.vertex.maxParallelism =
          static_cast<int>(std::clamp<double>(most->number, -1, kMostSubtasks));
    std::vector<std::string> sources;
    if (listsSources) sources = takeAbsorbedSources(members[0].name);
    addMembers(chain, node, members);
    for (std::string& source : sources) absorb(chain, node, std::move(source));
    chaining::StreamNode& head = graph_[chain.vertex.operators[0]];
    chain.vertex.parallelism = head.parallelism.value;
    if (sources.empty() && planList(node, "inputs").empty()) head.role = chaining::Role::Source;
  }

  std::string slotGroupOf(const Json* details) {
    const std::string_view id = optionalText(details, "slotSharingGroupId");
    if (id.empty()) return "default";
    return "#" + std::to_string(groups_.try_emplace(id, groups_.size() + 1).first->second);
  }

  NodeId addOperator(Chain& chain, const Json& json, std::string name) {
    chaining::StreamNode node = planOperator(std::move(name), json);
    chaining::Vertex& vertex = chain.vertex;
    node.location = json.find("description")->location;
    if (vertex.maxParallelism > 0) node.maxParallelism = {vertex.maxParallelism};
    // A batch job's groups follow from its breaks, so they explain none.
    if (showsSlotGroups() && !graph_.isBatch) node.slotGroup = {vertex.slotGroup, Cause::Explicit};
    const NodeId id = graph_.add(std::move(node));
    // Only the head's ID is in the plan.
    job_.jobGraph.operatorIds.push_back(
        vertex.operators.empty() ? vertex.id : concat({"operator-", std::to_string(id.index + 1)}));
    vertex.operators.push_back(id);
    job_.jobGraph.headOf.push_back(vertex.operators[0]);
    return id;
  }

  void addChainedEdge(NodeId from, NodeId to, bool absorbed) {
    graph_.connect({.from = from, .to = to, .input = static_cast<int>(graph_[to].inputs.size())});
    job_.jobGraph.edges.push_back({.chained = true, .absorbable = absorbed});
  }

  void addMembers(Chain& chain, const Json& node, const std::vector<ChainMember>& members) {
    const std::vector<NodeId>& operators = chain.vertex.operators;
    for (const ChainMember& member : members) {
      const NodeId id = addOperator(chain, node, member.name);
      if (id != operators[0]) addChainedEdge(operators[member.parent], id, false);
    }
    for (const NodeId id : operators) {
      if (graph_[id].outputs.empty() && !graph_[id].name.starts_with("Sink: "))
        chain.exits.push_back(id);
    }
    if (chain.exits.empty()) chain.exits.push_back(operators[members.back().parent]);
  }

  void absorb(Chain& chain, const Json& node, std::string name) {
    const NodeId head = chain.vertex.operators[0];
    const NodeId source = addOperator(chain, node, std::move(name));
    graph_[source].role = chaining::Role::Source;
    graph_[source].source = chaining::SourceKind::Flip27;
    graph_[head].strategy.value = chaining::Strategy::HeadWithSources;
    job_.jobGraph.headOf.back() = source;
    ++chain.vertex.absorbedSources;
    addChainedEdge(source, head, true);
  }

  void addInput(Chain& consumer, const Json& input) {
    const Json& id = planMember(input, "id", Json::Kind::String);
    const auto position = positions_.find(id.text);
    if (position == positions_.end())
      throw BadInput{Message("plan.unknown-node", {{"id", id.text}}), id.location};
    Chain& producer = chains_[position->second];
    const NodeId from = producer.exits[producer.nextExit++ % producer.exits.size()];
    const EdgeId edge = connectInPlan(graph_, from, consumer.vertex.operators[0], input);
    // A blocking exchange may be the cause of a break or only its result, so it stays unseen.
    if (optionalText(&input, "exchange").starts_with("pipelined")) {
      graph_[edge].exchange = {graph_.isBatch ? chaining::Exchange::Pipelined
                                              : chaining::Exchange::Undefined};
    }
    job_.jobGraph.edges.emplace_back();
    consumer.vertex.inputs.push_back(
        {.edge = edge, .partitioner = nameOf(graph_[edge].partitioner.value)});
  }

  // Producers first, as Flink lists them.
  void listVertices() {
    chaining::JobGraph& result = job_.jobGraph;
    std::unordered_map<NodeId, chaining::Vertex*> byHead;
    for (Chain& chain : chains_) byHead[chain.vertex.operators[0]] = &chain.vertex;
    result.vertexOf.resize(graph_.nodes.size());
    for (const NodeId id : topologicalOrder(graph_)) {
      const auto found = byHead.find(id);
      if (found == byHead.end()) continue;
      for (const NodeId member : found->second->operators)
        result.vertexOf[member.index] = static_cast<uint32_t>(result.vertices.size());
      for (chaining::VertexInput& input : found->second->inputs) {
        input.vertex = result.vertexOf[graph_[input.edge].from.index];
        result.edges[input.edge.index].failed =
            failedConditions(linkOf(graph_, result, input.edge));
      }
      result.vertices.push_back(std::move(*found->second));
    }
  }

  const Json& plan_;
  // The entries of /jobs/:id, by vertex ID.
  std::unordered_map<std::string_view, const Json*> details_;
  std::unordered_map<std::string_view, size_t> positions_;
  std::unordered_map<std::string_view, size_t> groups_;
  std::vector<Chain> chains_;
  flink::Job job_;
  chaining::StreamGraph& graph_ = job_.streamGraph;
};

// Flink 2 builds a batch job's vertices as it runs. Only /jobs/:id says how many are to come.
void doubtCompleteness(const Json& document, flink::Job& job, jvm::Runtime& runtime) {
  const Json* pending = document.find("pending-operators");
  const auto isLooseEnd = [](const chaining::StreamNode& node) {
    return node.outputs.empty() && node.role != chaining::Role::Sink;
  };
  const bool isPartial =
      pending != nullptr
          ? pending->number > 0
          : job.streamGraph.isBatch && std::ranges::any_of(job.streamGraph.nodes, isLooseEnd);
  if (!isPartial) return;
  const Message message =
      pending != nullptr
          ? Message("plan.partial",
                    {{"count", static_cast<int64_t>(std::min<double>(pending->number, INT32_MAX))}})
          : Message("plan.assume-whole");
  const Location location = pending != nullptr ? pending->location : Location();
  if (pending != nullptr) runtime.diagnostics.add(Severity::Warning, message, location);
  const Basis doubt = runtime.assumptions.add(
      {.id = "plan:whole",
       .kind = AssumptionKind::Input,
       .message = message,
       .location = location,
       .assumed = "yes",
       .choices = pending != nullptr ? std::vector<std::string>() : std::vector<std::string>{"yes"},
       .overridable = pending == nullptr});
  runtime.assumptions.rely(doubt);
  job.certain = job.certain && !doubt;
}

// Each chain could be in a group of its own, and would then need slots of its own.
void doubtSlotGroups(flink::Job& job, Assumptions& assumptions) {
  const Basis doubt = assumptions.add({.id = "plan:slot-groups",
                                       .kind = AssumptionKind::Input,
                                       .message = Message("plan.assume-one-group"),
                                       .assumed = "default",
                                       .choices = {"default"}});
  job.showsSlotGroups = !doubt;
  if (!doubt || job.jobGraph.vertices.size() < 2) return;
  assumptions.rely(doubt);
  job.certain = false;
}

}  // namespace

flink::Job readJobPlan(const Json& document, jvm::Runtime& runtime) {
  JobPlanReader reader(document);
  flink::Job job = reader.read();
  if (!reader.showsSlotGroups()) doubtSlotGroups(job, runtime.assumptions);
  doubtCompleteness(document, job, runtime);
  return job;
}

}  // namespace joblens::formats
