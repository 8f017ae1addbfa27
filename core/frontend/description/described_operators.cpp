#include "frontend/description/described_operators.h"

#include <algorithm>

#include "base/text.h"
#include "frontend/description/described_states.h"
#include "frontend/description/format.h"
#include "types/type_text.h"

namespace joblens::formats {
namespace {

using chaining::Cause;
using chaining::EdgeId;
using chaining::NodeId;
using chaining::Setting;
using chaining::StreamNode;

Members operatorMembers(const Json& json) {
  return {json,
          {"id",
           "name",
           "source",
           "inputs",
           "function",
           "parallelism",
           "maxParallelism",
           "slotGroup",
           "chaining",
           "yields",
           "factory",
           "uid",
           "uidHash",
           "state",
           "kind",
           "causes",
           "parallelismConfigured",
           "number",
           "outputType",
           "keyType",
           "stateTypes",
           "states"}};
}

template <typename T>
Setting<T> statedAs(T value, const Members& members, std::string_view key) {
  return {std::move(value), Cause::Explicit, members.locationOf(key), members.removalOf(key)};
}

Setting<int> subtasksOf(const Members& members, std::string_view key,
                        const Setting<int>& otherwise) {
  const Json* member = members.find(key);
  // -1 is Flink's own way to say "unset".
  if (member == nullptr || member->number == -1) return otherwise;
  return statedAs(asInteger(*member, 1, kMostSubtasks), members, key);
}

std::optional<Setting<std::string>> textOf(const Members& members, std::string_view key) {
  if (members.find(key) == nullptr) return {};
  return statedAs(members.text(key), members, key);
}

types::TypeRef asType(const Json& json, std::string_view key) {
  constexpr size_t kShownText = 40;
  const auto [type, rest] = types::readType(asText(json));
  if (type) return type;
  throw BadInput{
      Message("description.bad-type", {{"key", key}, {"rest", shorten(rest, kShownText)}}),
      json.location};
}

types::TypeRef typeUnder(const Members& members, std::string_view key) {
  const Json* member = members.find(key);
  return member != nullptr ? asType(*member, key) : nullptr;
}

void readCauses(const Json& json, StreamNode& node) {
  const Members causes(json, {"parallelism", "slotGroup", "chaining"});
  node.parallelism.cause = causes.choice("parallelism", kCauseWords, node.parallelism.cause);
  node.slotGroup.cause = causes.choice("slotGroup", kCauseWords, node.slotGroup.cause);
  node.strategy.cause = causes.choice("chaining", kCauseWords, node.strategy.cause);
}

class OperatorReader {
 public:
  OperatorReader(const OperatorDefaults& defaults, chaining::StreamGraph& graph,
                 Assumptions& assumptions)
      : defaults_(defaults), graph_(graph), assumptions_(assumptions) {}

  DescribedOperators read(std::span<const Json> operators) {
    for (const Json& json : operators) addOperator(json);
    for (size_t index = 0; index < members_.size(); ++index) {
      const std::span<const Json> inputs = members_[index].list("inputs");
      for (size_t position = 0; position < inputs.size(); ++position)
        addEdge(inputs[position], NodeId(index), impliedInputNumber(position, inputs.size()));
    }
    refuseCycle();
    for (const NodeId id : topologicalOrder(graph_)) settle(id);
    return std::move(result_);
  }

 private:
  void addOperator(const Json& json) {
    const Members& members = members_.emplace_back(operatorMembers(json));
    const Json& id = members.require("id", "\"parse\"");
    const NodeId node(result_.ids.size());
    if (!nodes_.emplace(asText(id), node).second) refuseDuplicate(id);
    result_.ids.push_back(id.text);
    result_.functions.push_back(members.list("function"));
    graph_.add(describedNode(json, members));
    if (members.find("source") == nullptr && graph_[node].source != chaining::SourceKind::None)
      result_.sourceGuesses[node] = guessSourceKind(graph_[node], id.text, assumptions_);
  }

  [[noreturn]] void refuseDuplicate(const Json& id) const {
    std::string free = id.text;
    for (int count = 2; nodes_.contains(free); ++count)
      free = concat({id.text, "-", std::to_string(count)});
    throw BadInput{Message("description.duplicate-id", {{"id", id.text}, {"free", free}}),
                   id.location};
  }

  StreamNode describedNode(const Json& json, const Members& members) const {
    StreamNode node{
        .name = members.text("name", result_.ids.back()),
        .location = json.location,
        .number = static_cast<int>(result_.ids.size()),
        .parallelism = subtasksOf(members, "parallelism", defaults_.parallelism),
        .maxParallelism = subtasksOf(members, "maxParallelism", defaults_.maxParallelism),
        .slotGroup = textOf(members, "slotGroup").value_or(Setting<std::string>{"default"}),
        .hasFactory = members.flag("factory", true),
        .yields = members.flag("yields", false),
        .uid = textOf(members, "uid"),
        .uidHash = textOf(members, "uidHash"),
        .state = chaining::State::Unknown,
        .outputType = typeUnder(members, "outputType"),
        .keyType = typeUnder(members, "keyType")};
    for (const Json& type : members.list("stateTypes"))
      node.stateTypes.push_back(asType(type, "stateTypes"));
    node.parallelismConfigured =
        members.flag("parallelismConfigured", node.parallelism.cause == Cause::Explicit);
    if (const Json* number = members.find("number")) node.number = asInteger(*number, 0, INT32_MAX);
    if (const Json* states = members.find("states")) {
      node.states = std::make_shared<const types::OperatorState>(readStates(*states));
      if (node.states->isComplete) node.state = chaining::State::Yes;
    }
    if (const Json* state = members.find("state"))
      node.state = asFlag(*state) ? chaining::State::Yes : chaining::State::No;
    const bool hasInputs = !members.list("inputs").empty();
    const bool isSource = !hasInputs && node.hasFactory;
    node.source =
        members.choice("source", kSourceWords,
                       isSource ? chaining::SourceKind::Flip27 : chaining::SourceKind::None);
    if (hasInputs && node.source != chaining::SourceKind::None) {
      throw BadInput{Message("description.source-with-inputs", {{"id", result_.ids.back()}}),
                     members.locationOf("source")};
    }
    if (isSource) node.strategy.value = chaining::Strategy::Head;
    if (members.find("chaining") != nullptr)
      node.strategy = statedAs(members.choice("chaining", kStrategyWords, node.strategy.value),
                               members, "chaining");
    return node;
  }

  NodeId nodeNamed(const Json& id) const {
    if (const auto found = nodes_.find(asText(id)); found != nodes_.end()) return found->second;
    const std::vector<std::string_view> ids(result_.ids.begin(), result_.ids.end());
    throw BadInput{Message("description.unknown-operator",
                           {{"id", id.text}, {"hint", suggestionFor(id.text, ids)}}),
                   id.location};
  }

  void addEdge(const Json& json, NodeId to, int input) {
    chaining::StreamEdge edge{.to = to, .input = input};
    int order = INT32_MAX;
    const bool isPlain = json.kind != Json::Kind::Object;
    edge.from = isPlain ? nodeNamed(json) : readEdge(json, edge, order);
    if (edge.partitioner.cause == Cause::Default)
      edge.partitioner.value = impliedPartitioner(graph_[edge.from], graph_[to]);
    graph_.connect(std::move(edge));
    edges_.push_back({json.location, order});
  }

  NodeId readEdge(const Json& json, chaining::StreamEdge& edge, int& order) const {
    const Members members(
        json, {"from", "partitioner", "exchange", "sideOutput", "type", "input", "order", "cause"});
    if (const Json* partitioner = members.find("partitioner")) {
      edge.partitioner = {
          static_cast<chaining::Partitioner>(asChoice(*partitioner, kPartitionerWords)),
          members.choice("cause", kCauseWords, Cause::Explicit), memberLocation(*partitioner),
          members.removalOf("partitioner")};
    }
    if (const Json* exchange = members.find("exchange")) {
      edge.exchange = {static_cast<chaining::Exchange>(asChoice(*exchange, kExchangeWords)),
                       Cause::Explicit, memberLocation(*exchange)};
    }
    if (const Json* tag = members.find("sideOutput")) edge.sideOutput = asText(*tag);
    edge.sideOutputType = typeUnder(members, "type");
    if (const Json* input = members.find("input")) edge.input = asInteger(*input, 0, INT32_MAX);
    if (const Json* rank = members.find("order")) order = asInteger(*rank, 1, INT32_MAX);
    return nodeNamed(members.require("from", "\"parse\""));
  }

  void refuseCycle() const {
    constexpr size_t kLongestPath = 200;
    const std::vector<EdgeId> cycle = findCycle(graph_);
    if (cycle.empty()) return;
    // An input that points down the list is the likeliest slip.
    const auto back = std::ranges::find_if(
        cycle, [&](EdgeId edge) { return graph_[edge].from >= graph_[edge].to; });
    std::string path = result_.ids[graph_[cycle[0]].from.index];
    for (const EdgeId edge : cycle) path += concat({" → ", result_.ids[graph_[edge].to.index]});
    throw BadInput{Message("description.cycle", {{"path", shorten(path, kLongestPath)},
                                                 {"from", result_.ids[graph_[*back].from.index]},
                                                 {"to", result_.ids[graph_[*back].to.index]}}),
                   edges_[back->index].location};
  }

  // What depends on the edges, and on the operators upstream.
  void settle(NodeId id) {
    StreamNode& node = graph_[id];
    const Members& members = members_[id.index];
    node.role = members.choice("kind", kRoleWords, impliedRole(node));
    if (members.find("slotGroup") == nullptr) node.slotGroup = impliedSlotGroup(graph_, node);
    if (const Json* causes = members.find("causes")) readCauses(*causes, node);
    std::ranges::stable_sort(
        node.outputs, {}, [&](EdgeId edge) { return std::pair(edges_[edge.index].order, edge); });
  }

  struct EdgeText {
    Location location;
    int order;
  };

  const OperatorDefaults& defaults_;
  chaining::StreamGraph& graph_;
  Assumptions& assumptions_;
  std::vector<Members> members_;
  std::vector<EdgeText> edges_;
  std::unordered_map<std::string_view, NodeId> nodes_;
  DescribedOperators result_;
};

}  // namespace

DescribedOperators readOperators(std::span<const Json> operators, const OperatorDefaults& defaults,
                                 chaining::StreamGraph& graph, Assumptions& assumptions) {
  return OperatorReader(defaults, graph, assumptions).read(operators);
}

chaining::Role impliedRole(const StreamNode& node) {
  if (node.inputs.empty()) return chaining::Role::Source;
  return node.outputs.empty() ? chaining::Role::Sink : chaining::Role::Operator;
}

chaining::Partitioner impliedPartitioner(const StreamNode& from, const StreamNode& to) {
  return from.parallelism.value == to.parallelism.value ? chaining::Partitioner::Forward
                                                        : chaining::Partitioner::Rebalance;
}

Setting<std::string> impliedSlotGroup(const chaining::StreamGraph& graph, const StreamNode& node) {
  const auto groupOf = [&](EdgeId edge) -> const Setting<std::string>& {
    return graph[graph[edge].from].slotGroup;
  };
  if (node.inputs.empty()) return {"default"};
  const Setting<std::string>& first = groupOf(node.inputs[0]);
  const bool agree = std::ranges::all_of(
      node.inputs, [&](EdgeId edge) { return groupOf(edge).value == first.value; });
  if (!agree || first.value == "default") return {"default"};
  return {first.value, Cause::Inherited, first.location};
}

int impliedInputNumber(size_t position, size_t inputCount) {
  return inputCount == 1 ? 0 : static_cast<int>(position) + 1;
}

}  // namespace joblens::formats
