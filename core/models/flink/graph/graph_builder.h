#pragma once

// The part of a translation that writes the stream graph. translation.cpp chooses the order.

#include <unordered_map>

#include "models/flink/session.h"

namespace joblens::flink {

// Adds the nodes and edges of single transformations, whose inputs it has been given before.
class GraphBuilder {
 public:
  GraphBuilder(Session& session, const Environment& environment, Plan& plan)
      : session_(session), options_(environment.options), plan_(plan), graph_(plan.graph) {}

  void addOperator(TransformId id);
  void addCacheWriter(TransformId id);
  // The iteration's source comes before the operators of the loop, and its sink after them.
  void openLoop(TransformId id);
  void closeLoop(TransformId id);
  // Puts the nodes in the order of their numbers.
  void finish();
  void fail(const Rejection& rejection);

 private:
  // A producer, as the partitioners and side outputs on the way to a consumer present it.
  struct Outlet {
    chaining::StreamEdge edge;
    bool hasPartitioner = false;
  };

  // Appends the functions on the way, such as key selectors, to `functions`.
  std::vector<Outlet> outletsOf(TransformId id, Shipments& functions);
  chaining::NodeId addNode(TransformId id, chaining::StreamNode node);
  chaining::Setting<std::string> inheritedGroup(const std::vector<Outlet>& outlets) const;
  void connect(Outlet outlet, chaining::NodeId consumer);
  void checkIdentity(const chaining::StreamNode& node, std::string_view plainName);
  void sortInputs(const Transformation& transformation, chaining::StreamNode& node);

  Session& session_;
  const Options& options_;
  Plan& plan_;
  chaining::StreamGraph& graph_;
  // An iteration's node is its source, which its sink follows.
  std::unordered_map<TransformId, chaining::NodeId> nodes_;
  int lastLoopNumber_ = 0;
  size_t steps_ = 0;
};

}  // namespace joblens::flink
