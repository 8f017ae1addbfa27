#include "models/flink/graph/shipping.h"

#include <unordered_set>
#include <utility>

#include "base/release_traits.h"

namespace joblens::flink {
namespace {

using chaining::NodeId;

// Flink finishes an operator after all that it feeds: first those chained to it, then the others.
std::vector<NodeId> shippingOrder(const Job& job) {
  const chaining::StreamGraph& graph = job.streamGraph;
  std::vector<NodeId> order;
  std::vector<bool> entered(graph.nodes.size());
  std::vector<std::pair<NodeId, bool>> pending;
  for (size_t i = graph.nodes.size(); i-- > 0;) {
    if (graph.nodes[i].inputs.empty()) pending.emplace_back(i, false);
  }
  while (!pending.empty()) {
    const auto [id, isDone] = pending.back();
    pending.pop_back();
    if (isDone) order.push_back(id);
    if (entered[id.index]) continue;
    entered[id.index] = true;
    pending.emplace_back(id, true);
    const std::vector<chaining::EdgeId>& outputs = graph[id].outputs;
    for (const bool chained : {false, true}) {
      for (size_t i = outputs.size(); i-- > 0;) {
        if (job.jobGraph.edges[outputs[i].index].chained == chained)
          pending.emplace_back(graph[outputs[i]].to, false);
      }
    }
  }
  return order;
}

class Shipper {
 public:
  Shipper(jvm::Runtime& runtime, closure::Inspector& inspector, const Job& job, Location call)
      : runtime_(runtime), inspector_(inspector), job_(job), call_(call) {}

  std::optional<Failure> run(closure::FunctionId stateBackend) {
    for (const NodeId id : shippingOrder(job_)) {
      for (const uint32_t index : job_.streamGraph[id].functions) {
        const closure::FunctionId function(index);
        ship(function, wrapperFor(job_.streamGraph[id], function), id);
      }
    }
    if (stateBackend) ship(stateBackend, {kWrapper, "State backend is not serializable"}, {});
    return std::move(first_);
  }

 private:
  static constexpr const char* kWrapper = "org.apache.flink.util.FlinkRuntimeException";

  Failure wrapperFor(const chaining::StreamNode& node, closure::FunctionId function) {
    if (has(runtime_.release, traits::kSerializesOperatorsInParallel))
      return {kWrapper, "Error in serialization."};
    // A source's watermark strategy goes with its operator, and not to its coordinator.
    if (node.source == chaining::SourceKind::Flip27 &&
        !runtime_.heap.isInstance(inspector_[function].graph[jvm::ObjectGraph::kRoot].value,
                                  "org.apache.flink.api.common.eventtime.WatermarkStrategy"))
      return {kWrapper, "Coordinator Provider for node … is not serializable."};
    return {"org.apache.flink.streaming.runtime.tasks.StreamTaskException",
            "Cannot serialize operator object class …."};
  }

  void ship(closure::FunctionId function, Failure thrown, NodeId owner) {
    if (!shipped_.insert(function).second) return;
    thrown.location = call_ ? call_ : inspector_[function].callLocation;
    const std::optional<std::string> blamed = inspector_.ship(function, thrown);
    if (!blamed) return;
    if (!first_) {
      thrown.notSerializable = *blamed;
      const std::optional<Failure>& own = inspector_[function].failure();
      thrown.certain = own && own->certain;
      first_ = std::move(thrown);
      firstOwner_ = runtime_.failure ? NodeId() : owner;
      if (!runtime_.failure) runtime_.failure = first_;
    } else if (*blamed != first_->notSerializable && racesWithFirst(owner)) {
      runtime_.assumptions.rely(
          runtime_.assumptions.add({.id = "race",
                                    .kind = AssumptionKind::Input,
                                    .message = Message("api.assume.race"),
                                    .location = job_.streamGraph[owner].location,
                                    .overridable = false}));
    }
  }

  // A pool of threads serializes the operators. Only a chain's head waits for the rest of its
  // chain.
  bool racesWithFirst(NodeId owner) const {
    return has(runtime_.release, traits::kSerializesOperatorsInParallel) && owner && firstOwner_ &&
           owner != firstOwner_ && owner != job_.jobGraph.headOf[firstOwner_.index];
  }

  jvm::Runtime& runtime_;
  closure::Inspector& inspector_;
  const Job& job_;
  Location call_;
  std::unordered_set<closure::FunctionId> shipped_;
  std::optional<Failure> first_;
  // No ID where something else has failed before.
  NodeId firstOwner_;
};

}  // namespace

std::optional<Failure> shipFunctions(jvm::Runtime& runtime, closure::Inspector& inspector,
                                     const Job& job, Location call,
                                     closure::FunctionId stateBackend) {
  return Shipper(runtime, inspector, job, call).run(stateBackend);
}

}  // namespace joblens::flink
