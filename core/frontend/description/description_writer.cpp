#include "frontend/description/description_writer.h"

#include <algorithm>

#include "base/release_traits.h"
#include "base/text.h"
#include "chaining/explain/phrases.h"
#include "frontend/description/described_operators.h"
#include "frontend/description/described_states.h"
#include "frontend/description/description.h"
#include "frontend/description/format.h"

namespace joblens::formats {
namespace {

using chaining::Cause;
using chaining::StreamNode;

// An array or object with one item on each line.
std::string block(std::string_view open, std::span<const std::string> items,
                  std::string_view close) {
  if (items.empty()) return concat({open, close});
  return concat({open, "\n    ", join(items, ",\n    "), "\n  ", close});
}

Check checkOf(const closure::Function& function) {
  if (function.treatment.isWritten) return Check::Write;
  if (function.call == kStateBackendCall) return Check::StateBackend;
  if (function.checkedAtGraph) return Check::Graph;
  if (!function.treatment.isDirect) return Check::Call;
  if (function.treatment.ensures)
    return function.treatment.checks ? Check::CleanAndEnsure : Check::CleanUncheckedAndEnsure;
  return function.treatment.checks ? Check::Clean : Check::CleanUnchecked;
}

bool followsJob(const chaining::Setting<int>& setting) {
  return setting.cause == Cause::Default || setting.cause == Cause::Job;
}

class DescriptionWriter {
 public:
  DescriptionWriter(const flink::Job& job, const Settings& settings)
      : job_(job), graph_(job.streamGraph), settings_(settings) {
    KeyMaker ids;
    for (const StreamNode& node : graph_.nodes) {
      const std::string_view name = node.name;
      const bool hasPrefix = name.starts_with("Source: ") || name.starts_with("Sink: ");
      ids_.push_back(ids.keyFor(hasPrefix ? name.substr(name.find(' ')) : name, "operator"));
    }
    if (!job.functions.empty()) level_ = job.functions.back().level;
    KeyMaker keys;
    for (const closure::Function& function : job.functions)
      functionKeys_.push_back(writeObjects(function, keys, objects_));
    findParallelism();
    findOutputOrder();
    findFunctionOrder();
    firstUncaught_ =
        static_cast<size_t>(std::ranges::find_if(job.functions,
                                                 [&](const closure::Function& function) {
                                                   return isThrown(function.failure());
                                                 }) -
                            job.functions.begin());
  }

  std::string write() const {
    MemberList top = settingMembers();
    if (const MemberList overridden = overrides(); !overridden.members().empty())
      top.raw("parallelismOverrides", overridden.onOneLine());
    std::vector<std::string> lines;
    for (size_t index = 0; index < graph_.nodes.size(); ++index)
      lines.push_back(operatorMembers(index).onOneLine());
    top.raw("operators", block("[", lines, "]"));
    lines.clear();
    for (size_t index = 0; index < listedFunctions_; ++index) lines.push_back(use(index));
    if (!lines.empty()) top.raw("functions", block("[", lines, "]"));
    if (objects_.size() > 0) top.raw("objects", block("{", objects_.members(), "}"));
    return concat({"{\n  ", join(top.members(), ",\n  "), "\n}\n"});
  }

 private:
  MemberList overrides() const {
    MemberList found;
    for (const chaining::Vertex& vertex : job_.jobGraph.vertices) {
      const int own = graph_[vertex.operators.front()].parallelism.value;
      if (vertex.parallelism > 0 && vertex.parallelism != own)
        found.number(vertex.id, vertex.parallelism);
    }
    return found;
  }

  void findParallelism() {
    const auto follower = std::ranges::find_if(graph_.nodes, followsJob, &StreamNode::parallelism);
    if (follower != graph_.nodes.end()) parallelism_ = follower->parallelism.value;
  }

  // Names and IDs follow the order of an operator's outputs, which is mostly that of the consumers.
  void findOutputOrder() {
    for (const StreamNode& node : graph_.nodes) {
      const auto listed = [&](chaining::EdgeId edge) { return std::pair(graph_[edge].to, edge); };
      if (std::ranges::is_sorted(node.outputs, {}, listed)) continue;
      int order = 0;
      for (const chaining::EdgeId edge : node.outputs) orders_[edge] = ++order;
    }
  }

  // The reader takes "functions" first and then each operator's, and the first failure counts. So
  // the list holds as many as it takes to keep the job's order.
  void findFunctionOrder() {
    std::vector<uint32_t> order;
    std::vector<bool> seen(job_.functions.size());
    for (const StreamNode& node : graph_.nodes) {
      for (const uint32_t index : node.functions) {
        if (!seen[index]) order.push_back(index);
        seen[index] = true;
      }
    }
    listedFunctions_ = job_.functions.size();
    for (; !order.empty() && order.back() + 1 == listedFunctions_; order.pop_back())
      --listedFunctions_;
  }

  MemberList settingMembers() const {
    MemberList top;
    top.number("joblens", kDescriptionVersion)
        .text("name", job_.name.empty() ? job_.entry : job_.name);
    top.text("flink", settings_.release->name);
    if (settings_.java != settings_.release->defaultJava) top.number("java", settings_.java);
    if (parallelism_) top.number("parallelism", *parallelism_);
    if (!graph_.chainingEnabled.value) top.flag("chaining", false);
    if (!graph_.chainsDifferentMaxParallelism.value)
      top.flag("chainDifferentMaxParallelism", false);
    if (level_ != closure::Level::Recursive) top.word("cleaner", kLevelWords, level_);
    if (graph_.isBatch) top.text("mode", "BATCH").object("batch", batchMembers());
    if (graph_.prefixesVertexNames) top.flag("numberVertices", true);
    if (graph_.serializers.reusesObjects) top.flag("objectReuse", true);
    if (graph_.serializers.forcesKryo) top.flag("forceKryo", true);
    if (graph_.serializers.forcesAvro) top.flag("forceAvro", true);
    if (!job_.certain) top.flag("certain", false);
    if (!job_.idsAreFlinks || std::ranges::any_of(graph_.nodes, chaining::isFromPlan))
      top.flag("exactIds", false);
    if (hasOwnFailure()) {
      MemberList failure;
      failure.text("exception", job_.failure->exception).text("message", job_.failure->message);
      if (!job_.failure->notSerializable.empty())
        failure.text("notSerializable", job_.failure->notSerializable);
      top.object("failure", failure);
    }
    return top;
  }

  MemberList batchMembers() const {
    MemberList batch;
    if (graph_.batchExchange != chaining::Exchange::Batch)
      batch.word("exchange", kExchangeWords, graph_.batchExchange);
    if (graph_.isAdaptive != has(*settings_.release, traits::kBatchIsAdaptiveByDefault))
      batch.flag("adaptive", graph_.isAdaptive);
    if (!graph_.schedulerChoosesParallelism) batch.flag("autoParallelism", false);
    return batch;
  }

  bool isThrown(const std::optional<Failure>& failure) const {
    return failure && job_.failure && failure->exception == job_.failure->exception &&
           failure->notSerializable == job_.failure->notSerializable;
  }

  // A failure that analysing the operators and objects would not find again.
  bool hasOwnFailure() const {
    if (!job_.failure || isThrown(job_.jobGraph.failure)) return false;
    if (job_.failure->message.starts_with("Forward partitioning")) return false;
    return firstUncaught_ == job_.functions.size();
  }

  std::string use(size_t index) const {
    const closure::Function& function = job_.functions[index];
    MemberList members;
    members.text("object", functionKeys_[index]);
    if (checkOf(function) != Check::Call) members.word("check", kCheckWords, checkOf(function));
    if (function.level != level_) members.word("cleaner", kLevelWords, function.level);
    const bool failsAtOnce = !function.checkedAtGraph || function.treatment.isWritten;
    if (function.failure() && failsAtOnce && index < firstUncaught_) members.flag("caught", true);
    return members.size() == 1 ? jsonString(functionKeys_[index]) : members.onOneLine();
  }

  MemberList operatorMembers(size_t index) const {
    const StreamNode& node = graph_.nodes[index];
    MemberList members;
    members.text("id", ids_[index]).text("name", node.name);
    if (node.source != chaining::SourceKind::None)
      members.word("source", kSourceWords, node.source);
    std::vector<std::string> items;
    for (size_t position = 0; position < node.inputs.size(); ++position)
      items.push_back(input(node, position));
    if (!items.empty()) members.raw("inputs", inlineArray(items));
    items.clear();
    for (const uint32_t function : node.functions)
      items.push_back(function < listedFunctions_ ? jsonString(functionKeys_[function])
                                                  : use(function));
    if (!items.empty()) members.raw("function", items.size() == 1 ? items[0] : inlineArray(items));
    const MemberList causes = addSettings(node, members);
    if (node.yields) members.flag("yields", true);
    if (!node.hasFactory) members.flag("factory", false);
    if (node.uid) members.text("uid", node.uid->value);
    if (node.uidHash) members.text("uidHash", node.uidHash->value);
    if (node.state != chaining::State::Unknown)
      members.flag("state", node.state == chaining::State::Yes);
    addTypes(node, members);
    if (node.states) members.raw("states", writeStates(*node.states));
    if (node.role != impliedRole(node)) members.word("kind", kRoleWords, node.role);
    if (has(*settings_.release, traits::kNamesListEveryAbsorbedSource) && isAbsorbed(node))
      members.number("number", node.number);
    return members.object("causes", causes);
  }

  static bool isWorthStating(const types::TypeRef& type) {
    return type && !type->is(types::Category::Unknown);
  }

  static void addTypes(const StreamNode& node, MemberList& members) {
    if (isWorthStating(node.outputType)) members.text("outputType", toString(*node.outputType));
    if (isWorthStating(node.keyType)) members.text("keyType", toString(*node.keyType));
    std::vector<std::string> kept;
    for (const types::TypeRef& type : node.stateTypes) {
      if (isWorthStating(type)) kept.push_back(jsonString(toString(*type)));
    }
    if (!kept.empty()) members.raw("stateTypes", inlineArray(kept));
  }

  bool isAbsorbed(const StreamNode& node) const {
    return node.outputs.size() == 1 && job_.jobGraph.edges[node.outputs[0].index].absorbable;
  }

  // Gives the causes that the keys do not imply.
  MemberList addSettings(const StreamNode& node, MemberList& members) const {
    MemberList causes;
    const auto explain = [&](std::string_view key, Cause cause) {
      if (cause != Cause::Explicit) causes.word(key, kCauseWords, cause);
    };
    const bool hasOwn = !followsJob(node.parallelism) || node.parallelism.value != parallelism_;
    if (hasOwn) {
      members.number("parallelism", node.parallelism.value);
      explain("parallelism", node.parallelism.cause);
    }
    if (graph_.isAdaptive && node.parallelismConfigured != hasOwn)
      members.flag("parallelismConfigured", node.parallelismConfigured);
    if (node.maxParallelism.value > 0) members.number("maxParallelism", node.maxParallelism.value);
    const auto implied = impliedSlotGroup(graph_, node);
    if (node.slotGroup.value != implied.value || node.slotGroup.cause == Cause::Explicit) {
      members.text("slotGroup", node.slotGroup.value);
      explain("slotGroup", node.slotGroup.cause);
    }
    const chaining::Strategy strategy = node.strategy.value;
    const bool isUsual = node.inputs.empty() ? strategy != chaining::Strategy::Never
                                             : strategy == chaining::Strategy::Always;
    if (hasHiddenBreak(node)) {
      members.text("chaining", "HEAD");
    } else if (!isUsual && node.hasFactory) {
      members.word("chaining", kStrategyWords, strategy);
      explain("chaining", node.strategy.cause);
    } else if (isFromPlan(node)) {
      explain("chaining", Cause::Unseen);
    }
    return causes;
  }

  // A job plan shows such a break without its cause. Any cause keeps the chains.
  bool hasHiddenBreak(const StreamNode& node) const {
    return std::ranges::any_of(node.inputs, [&](chaining::EdgeId edge) {
      const chaining::EdgeVerdict& verdict = job_.jobGraph.edges[edge.index];
      return !verdict.chained && verdict.failed == 0;
    });
  }

  std::string input(const StreamNode& node, size_t position) const {
    const chaining::EdgeId id = node.inputs[position];
    const chaining::StreamEdge& edge = graph_[id];
    const auto& [partitioner, cause, location, removal] = edge.partitioner;
    MemberList members;
    members.text("from", ids_[edge.from.index]);
    if (cause != Cause::Default || partitioner != impliedPartitioner(graph_[edge.from], node)) {
      members.word("partitioner", kPartitionerWords, partitioner);
      const bool isOptional = partitioner >= chaining::Partitioner::Rebalance &&
                              partitioner <= chaining::Partitioner::Shuffle;
      if (isOptional && cause == Cause::Intrinsic) members.word("cause", kCauseWords, cause);
    }
    if (edge.exchange.value != chaining::Exchange::Undefined)
      members.word("exchange", kExchangeWords, edge.exchange.value);
    if (edge.sideOutput) members.text("sideOutput", *edge.sideOutput);
    if (isWorthStating(edge.sideOutputType)) members.text("type", toString(*edge.sideOutputType));
    if (node.strategy.value == chaining::Strategy::HeadWithSources)
      members.number("input", edge.input);
    if (const auto order = orders_.find(id); order != orders_.end())
      members.number("order", order->second);
    return members.size() == 1 ? jsonString(ids_[edge.from.index]) : members.onOneLine();
  }

  const flink::Job& job_;
  const chaining::StreamGraph& graph_;
  const Settings& settings_;
  // By node, and by function.
  std::vector<std::string> ids_;
  std::vector<std::string> functionKeys_;
  MemberList objects_;
  std::optional<int> parallelism_;
  closure::Level level_ = closure::Level::Recursive;
  std::unordered_map<chaining::EdgeId, int> orders_;
  size_t listedFunctions_ = 0;
  // The function whose failure is the job's, or else the number of functions.
  size_t firstUncaught_ = 0;
};

}  // namespace

std::string writeDescription(const flink::Job& job, const Settings& settings) {
  return DescriptionWriter(job, settings).write();
}

}  // namespace joblens::formats
