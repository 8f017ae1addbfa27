#include "models/flink/graph/graph_builder.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/limits.h"
#include "base/text.h"

namespace joblens::flink {

using chaining::Cause;
using chaining::Exchange;
using chaining::NodeId;
using chaining::Partitioner;
using chaining::Strategy;
using chaining::StreamNode;

void GraphBuilder::fail(const Rejection& rejection) {
  Failure failure = report(session_.runtime, rejection, plan_.location);
  if (!plan_.failure) plan_.failure = std::move(failure);
}

// Unions are walked when they are read, since n nested ones would take n * n outlets to store.
std::vector<GraphBuilder::Outlet> GraphBuilder::outletsOf(TransformId id, Shipments& functions) {
  struct Pending {
    TransformId id;
    Outlet outlet;
    bool isOwnNode = false;
  };
  std::vector<Outlet> outlets;
  for (std::vector<Pending> pending{{id}}; !pending.empty();) {
    auto [nextId, outlet, isOwnNode] = std::move(pending.back());
    pending.pop_back();
    const Transformation& next = session_[nextId];
    enforce(limits::kSteps, ++steps_, next.node.location);
    if (next.isPhysical() || isOwnNode) {
      // A Sink V2 has no node of its own, and gives nothing to read.
      if (!nodes_.contains(nextId)) continue;
      outlet.edge.from = nodes_[nextId];
      outlets.push_back(std::move(outlet));
      enforce(limits::kEdges, outlets.size(), next.node.location);
      continue;
    }
    if (next.shape == Shape::Partition) {
      // The last partitioner wins, but the first exchange mode.
      if (!std::exchange(outlet.hasPartitioner, true)) {
        outlet.edge.partitioner = next.partitioner;
        functions.insert(functions.end(), next.functions.begin(), next.functions.end());
      }
      const bool applies = graph_.isBatch || next.exchange.value != Exchange::Batch;
      outlet.edge.exchange = applies ? next.exchange : chaining::Setting<Exchange>();
    }
    if (next.shape == Shape::SideOutput && !outlet.edge.sideOutput) {
      outlet.edge.sideOutput = next.sideOutput;
      outlet.edge.sideOutputType = next.node.outputType;
    }
    if (next.shape == Shape::Feedback) pending.push_back({nextId, outlet, true});
    for (size_t i = next.inputs.size(); i-- > 0;) pending.push_back({next.inputs[i], outlet});
  }
  return outlets;
}

NodeId GraphBuilder::addNode(TransformId id, StreamNode node) {
  if (node.parallelism.value == -1) {
    node.parallelism = options_.read(Option::Parallelism).number();
  } else {
    session_.runtime.assumptions.rely(session_[id].parallelismBasis);
  }
  plan_.origins.push_back(id);
  plan_.functions.emplace_back();
  return graph_.add(std::move(node));
}

chaining::Setting<std::string> GraphBuilder::inheritedGroup(
    const std::vector<Outlet>& outlets) const {
  const chaining::Setting<std::string>* shared = nullptr;
  for (const Outlet& outlet : outlets) {
    const chaining::Setting<std::string>& group = graph_[outlet.edge.from].slotGroup;
    // An iteration's source has no group until its loop is closed.
    if (shared == nullptr) {
      if (!group.value.empty()) shared = &group;
    } else if (shared->value != group.value) {
      return {"default"};
    }
  }
  if (shared == nullptr || shared->cause == Cause::Default) return {"default"};
  return {shared->value, shared->cause == Cause::Unseen ? Cause::Unseen : Cause::Inherited,
          shared->location};
}

void GraphBuilder::connect(Outlet outlet, NodeId consumer) {
  chaining::StreamEdge& edge = outlet.edge;
  edge.to = consumer;
  const StreamNode& from = graph_[edge.from];
  const StreamNode& to = graph_[consumer];
  const bool runAlike = from.parallelism.value == to.parallelism.value;
  if (!outlet.hasPartitioner) {
    edge.partitioner = {runAlike ? Partitioner::Forward : Partitioner::Rebalance,
                        to.role == chaining::Role::Opaque ? Cause::Unseen : Cause::Default};
  } else if (edge.partitioner.value == Partitioner::Forward && !runAlike) {
    fail(forwardAcrossParallelism(from, to, edge.partitioner.location));
  }
  graph_.connect(std::move(edge));
}

void GraphBuilder::checkIdentity(const StreamNode& node, std::string_view plainName) {
  if (node.uid || node.uidHash || node.role == chaining::Role::Opaque) return;
  if (options_.read(Option::AutoUids).flag().value) return;
  fail({kIllegalState,
        concat({"Auto generated UIDs have been disabled but no UID or hash has been assigned to "
                "operator ",
                plainName}),
        node.location, Message("graph.missing-uid", {{"operator", node.name}})});
}

// In BATCH mode a keyed operator sorts its input, which takes a task of its own.
void GraphBuilder::sortInputs(const Transformation& transformation, StreamNode& node) {
  if (node.strategy.value == Strategy::Always || node.strategy.value == Strategy::HeadWithSources)
    node.strategy = {Strategy::Head, Cause::Intrinsic, node.location};
  if (!transformation.selectsInputs) return;
  fail({kIllegalState,
        "Batch state backend and sorting inputs are not supported in graphs with an "
        "InputSelectable operator.",
        node.location});
}

void GraphBuilder::addOperator(TransformId id) {
  const Transformation& transformation = session_[id];
  StreamNode node = transformation.node;
  node.name.insert(0, transformation.namePrefix);
  Shipments functions = transformation.functions;
  std::vector<Outlet> outlets;
  // An opaque operator's inputs are numbered too, so that they never look like a union.
  int input = transformation.inputs.size() > 1 ? 1 : 0;
  for (const TransformId inputId : transformation.inputs) {
    for (Outlet& outlet : outletsOf(inputId, functions)) {
      outlet.edge.input = input;
      outlets.push_back(std::move(outlet));
    }
    ++input;
  }
  if (transformation.shape == Shape::Operator && transformation.inputs.empty()) {
    fail({kIllegalArgument,
          "Empty inputs for MultipleInputTransformation. Did you forget to add inputs?",
          node.location});
  }
  if (!transformation.hasOwnSlotGroup) node.slotGroup = inheritedGroup(outlets);
  const NodeId added = nodes_[id] = addNode(id, std::move(node));
  plan_.functions[added.index] = std::move(functions);
  for (Outlet& outlet : outlets) connect(std::move(outlet), added);
  if (transformation.isKeyed && (graph_.isBatch || transformation.waitsForEnd))
    sortInputs(transformation, graph_[added]);
  checkIdentity(graph_[added], transformation.node.name);
}

void GraphBuilder::addCacheWriter(TransformId id) {
  const Transformation& cache = session_[id];
  const Transformation* cached = &session_[cache.inputs[0]];
  if (cached->shape == Shape::SideOutput) {
    cached = &session_[cached->inputs[0]];
    session_.skipNumbers(1);
  }
  Shipments unused;
  std::vector<Outlet> outlets = outletsOf(cache.inputs[0], unused);
  const NodeId writer =
      addNode(id, {.name = "CacheWrite",
                   .role = chaining::Role::Sink,
                   .location = cache.node.location,
                   .number = cache.node.number,
                   .parallelism = cached->node.parallelism,
                   .parallelismConfigured = cached->node.parallelismConfigured,
                   .maxParallelism = cached->node.maxParallelism,
                   .slotGroup = inheritedGroup(outlets),
                   .strategy = {Strategy::Head, Cause::Intrinsic, cache.node.location}});
  for (Outlet& outlet : outlets) connect(std::move(outlet), writer);
}

void GraphBuilder::openLoop(TransformId id) {
  const StreamNode& loop = session_[id].node;
  StreamNode end{.name = "IterationSource-" + std::to_string(loop.number),
                 .role = chaining::Role::Source,
                 .location = loop.location,
                 .number = --lastLoopNumber_,
                 .parallelism = loop.parallelism,
                 .maxParallelism = loop.maxParallelism,
                 .slotGroup = {""},
                 .hasFactory = false};
  nodes_[id] = addNode(id, end);
  // Flink drops a sink that nothing feeds.
  if (session_[id].feedback.empty()) return;
  end.name = "IterationSink-" + std::to_string(loop.number);
  end.role = chaining::Role::Sink;
  end.number = --lastLoopNumber_;
  end.maxParallelism = {loop.parallelism.value, Cause::Intrinsic, loop.location};
  addNode(id, std::move(end));
}

void GraphBuilder::closeLoop(TransformId id) {
  const NodeId source = nodes_[id];
  const NodeId sink(source.index + 1);
  std::vector<Outlet> outlets;
  for (const TransformId feedback : session_[id].feedback) {
    for (Outlet& outlet : outletsOf(feedback, plan_.functions[sink.index]))
      outlets.push_back(std::move(outlet));
  }
  graph_[source].slotGroup = inheritedGroup(outlets);
  if (outlets.empty()) return;
  graph_[sink].slotGroup = graph_[source].slotGroup;
  for (Outlet& outlet : outlets) connect(std::move(outlet), sink);
}

// Puts the item at order[i] in place i.
template <typename T>
static void reorder(std::vector<T>& items, const std::vector<uint32_t>& order) {
  std::vector<T> ordered;
  ordered.reserve(items.size());
  for (const uint32_t at : order) ordered.push_back(std::move(items[at]));
  items = std::move(ordered);
}

void GraphBuilder::finish() {
  std::vector<uint32_t> order(graph_.nodes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](uint32_t at) { return graph_.nodes[at].number; });
  std::vector<NodeId> renamed(order.size());
  for (size_t i = 0; i < order.size(); ++i) renamed[order[i]] = NodeId(i);
  reorder(graph_.nodes, order);
  reorder(plan_.functions, order);
  reorder(plan_.origins, order);
  for (chaining::StreamEdge& edge : graph_.edges) {
    edge.from = renamed[edge.from.index];
    edge.to = renamed[edge.to.index];
  }
}

}  // namespace joblens::flink
