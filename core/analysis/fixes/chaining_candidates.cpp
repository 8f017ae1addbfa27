#include "analysis/fixes/chaining_candidates.h"

#include <algorithm>

#include "base/text.h"
#include "chaining/explain/phrases.h"
#include "frontend/java/edits/chaining_calls.h"

namespace joblens::analysis {
namespace {

using chaining::Cause;
using chaining::ConditionId;
using chaining::StreamNode;
using Remedies = std::vector<Fix>;

constexpr size_t kMostCandidates = 3;
constexpr size_t kMostInsertions = 8;

bool overlaps(const Fix& left, const Fix& right) {
  return std::ranges::any_of(left.edits, [&](const TextEdit& a) {
    return std::ranges::any_of(right.edits, [&](const TextEdit& b) {
      return a.location.file == b.location.file &&
             (a.location == b.location ||
              (a.location.begin < b.location.end && b.location.begin < a.location.end));
    });
  });
}

// Each of the first with each of the second.
Remedies combined(const Remedies& firsts, const Remedies& seconds) {
  Remedies all;
  for (const Fix& first : firsts) {
    for (const Fix& second : seconds) {
      if (all.size() == kMostCandidates || overlaps(first, second)) continue;
      Fix& both = all.emplace_back(first);
      both.title = first.edits.empty()
                       ? second.title
                       : Message("fix.both", {{"first", first.title}, {"second", second.title}});
      both.edits.insert(both.edits.end(), second.edits.begin(), second.edits.end());
    }
  }
  return all;
}

class CandidateFinder {
 public:
  CandidateFinder(Cache& cache, const Analysis& analysis, const flink::Job& job,
                  chaining::EdgeId edge)
      : cache_(cache),
        sources_(analysis.request.sources),
        isJava_(analysis.input == formats::InputKind::Java),
        job_(job),
        link_(linkOf(job.streamGraph, job.jobGraph, edge)),
        verdict_(job.jobGraph.edges[edge.index]),
        phrases_(sources_, link_.to.location) {}

  Remedies find() const {
    Remedies all{Fix{}};
    for (size_t bit = 0; verdict_.failed >> bit != 0 && !all.empty(); ++bit) {
      const auto condition = static_cast<ConditionId>(bit);
      // Flink's own REBALANCE goes once the parallelism is the same.
      const bool followsParallelism = condition == ConditionId::ForwardPartitioner &&
                                      link_.edge.partitioner.cause == Cause::Default;
      if (fails(verdict_, condition) && !followsParallelism)
        all = combined(all, remediesFor(condition));
    }
    std::erase_if(all, [](const Fix& fix) { return fix.edits.empty(); });
    return all;
  }

 private:
  Remedies remediesFor(ConditionId condition) const {
    Remedies found;
    switch (condition) {
      case ConditionId::ChainingEnabled:
        remove(link_.graph.chainingEnabled, found);
        break;
      case ConditionId::SameSlotGroup:
        remove(link_.to.slotGroup, found);
        remove(link_.from.slotGroup, found);
        break;
      case ConditionId::SameParallelism:
        match(link_.to, link_.from, found);
        match(link_.from, link_.to, found);
        if (found.empty()) followProducer(found);
        break;
      case ConditionId::ForwardPartitioner:
        if (onlySpreadsLoad(link_.edge.partitioner.value)) remove(link_.edge.partitioner, found);
        break;
      case ConditionId::ProducerStrategy:
        remove(link_.from.strategy, found);
        if (!link_.from.inputs.empty()) replace(link_.from.strategy, "startNewChain()", found);
        break;
      case ConditionId::ConsumerStrategy:
        remove(link_.to.strategy, found);
        allowChainingInClass(found);
        break;
      case ConditionId::NoYieldBehindLegacySource:
        moderniseSource(found);
        break;
      case ConditionId::SameMaxParallelism:
        remove(link_.to.maxParallelism, found);
        remove(link_.from.maxParallelism, found);
        break;
      default:
        break;
    }
    return found;
  }

  static bool onlySpreadsLoad(chaining::Partitioner partitioner) {
    using enum chaining::Partitioner;
    return partitioner == Rebalance || partitioner == Rescale || partitioner == Shuffle;
  }

  std::shared_ptr<const java::SyntaxTree> syntaxOf(FileId file) const {
    size_t parsed = 0;
    return cache_.syntaxOf(sources_[file].text(), parsed);
  }

  template <typename T>
  void remove(const chaining::Setting<T>& setting, Remedies& found) const {
    const Location location = setting.removal;
    if (!location || setting.cause == Cause::Intrinsic) return;
    found.push_back(
        {Message("fix.remove", {{"quote", phrases_.quote(setting.location)}}),
         {isJava_ ? removeCall(*syntaxOf(location.file), sources_[location.file].text(), location)
                  : TextEdit{location}}});
  }

  template <typename T>
  void replace(const chaining::Setting<T>& setting, const std::string& call,
               Remedies& found) const {
    if (!isJava_ || !setting.removal || setting.cause != Cause::Explicit) return;
    found.push_back(
        {Message("fix.replace", {{"quote", phrases_.quote(setting.location)}, {"text", call}}),
         {{setting.location, call}}});
  }

  static std::string parallelismCall(const StreamNode& like) {
    return concat({"setParallelism(", std::to_string(like.parallelism.value), ")"});
  }

  static bool followsJob(const StreamNode& node) {
    return node.parallelism.cause == Cause::Default || node.parallelism.cause == Cause::Job;
  }

  // Gives an operator with a parallelism of its own that of its neighbour.
  void match(const StreamNode& node, const StreamNode& neighbour, Remedies& found) const {
    if (node.parallelism.cause != Cause::Explicit || node.inputs.empty()) return;
    if (followsJob(neighbour)) {
      remove(node.parallelism, found);
    } else {
      replace(node.parallelism, parallelismCall(neighbour), found);
    }
  }

  // The consumer's whole chain must follow, or the break would only move down.
  void followProducer(Remedies& found) const {
    const chaining::JobGraph& chains = job_.jobGraph;
    const chaining::Vertex& vertex = chains.vertices[chains.vertexOf[link_.edge.to.index]];
    // A call on a sink would reach both ends of an edge inside it.
    if (!isJava_ || vertex.operators.size() > kMostInsertions ||
        link_.from.location == link_.to.location)
      return;
    const std::string call = parallelismCall(link_.from);
    Fix fix;
    std::vector<std::string> names;
    for (const chaining::NodeId id : vertex.operators) {
      const StreamNode& node = link_.graph[id];
      const Fix insertion{
          .edits = {{{node.location.file, node.location.end, node.location.end}, "." + call}}};
      if (!node.configurable || !followsJob(node) || overlaps(fix, insertion)) continue;
      fix.edits.push_back(insertion.edits[0]);
      names.push_back(named("", node).text);
    }
    fix.title = Message("fix.add", {{"text", call}, {"operators", join(names, ", ")}});
    if (!names.empty()) found.push_back(std::move(fix));
  }

  void allowChainingInClass(Remedies& found) const {
    const StreamNode& node = link_.to;
    if (!isJava_ || node.strategy.cause != Cause::Default || node.functions.empty()) return;
    const closure::Function& function = job_.functions[node.functions[0]];
    const Location type = function.graph[jvm::ObjectGraph::kRoot].type->location;
    if (!type) return;
    const auto edit = appendToClass(
        *syntaxOf(type.file), sources_[type.file].text(), type,
        "{ setChainingStrategy(org.apache.flink.streaming.api.operators.ChainingStrategy.ALWAYS); "
        "}");
    if (edit) found.push_back({Message("fix.always", {{"class", function.className}}), {*edit}});
  }

  // These have FLIP-27 twins that emit the same records.
  void moderniseSource(Remedies& found) const {
    constexpr std::pair<std::string_view, std::string_view> kTwins[] = {
        {"fromElements(", "fromData("},
        {"fromCollection(", "fromData("},
        {"generateSequence(", "fromSequence("}};
    const Location call = link_.head.location;
    for (const auto& [legacy, modern] : kTwins) {
      if (!isJava_ || !call || !sources_.text(call).starts_with(legacy)) continue;
      const Location name{call.file, call.begin,
                          call.begin + static_cast<uint32_t>(legacy.size()) - 1};
      const std::string text(modern.substr(0, modern.size() - 1));
      found.push_back({Message("fix.replace", {{"quote", phrases_.quote(name)}, {"text", text}}),
                       {{name, text}}});
    }
  }

  Cache& cache_;
  const Sources& sources_;
  bool isJava_;
  const flink::Job& job_;
  chaining::Link link_;
  chaining::EdgeVerdict verdict_;
  chaining::Phrases phrases_;
};

}  // namespace

std::vector<Fix> chainingCandidates(Cache& cache, const Analysis& analysis, const flink::Job& job,
                                    chaining::EdgeId edge) {
  return CandidateFinder(cache, analysis, job, edge).find();
}

}  // namespace joblens::analysis
