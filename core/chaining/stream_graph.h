// A job's operators and edges before chaining, as in Flink's StreamGraph. Every front end builds
// one. Each setting also says why it has its value and where it was set, which explanations and
// fixes are made from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/release.h"
#include "base/source.h"
#include "types/serializers.h"

namespace joblens::types {
struct OperatorState;
}

namespace joblens::chaining {

using NodeId = Id<struct NodeTag>;
using EdgeId = Id<struct EdgeTag>;

enum class Strategy : uint8_t { Always, Never, Head, HeadWithSources };
enum class Partitioner : uint8_t {
  Forward,
  Rebalance,
  Rescale,
  Shuffle,
  Broadcast,
  Global,
  Hash,
  Custom
};
enum class Exchange : uint8_t { Undefined, Pipelined, Batch, HybridFull, HybridSelective };
enum class SourceKind : uint8_t { None, Legacy, Flip27 };
enum class Role : uint8_t { Source, Operator, Sink, Opaque };
enum class State : uint8_t { No, Yes, Unknown };
// Where keyed state lives. Unset leaves it to the cluster.
enum class Backend : uint8_t { Unset, Heap, RocksDb, Other };

// Why a setting has its value.
enum class Cause : uint8_t {
  // Flink's or the cluster's default.
  Default,
  // A setting of the whole job, such as env.setParallelism or a configuration key.
  Job,
  // A call on this operator or edge.
  Explicit,
  // Taken from an input, as a slot group is.
  Inherited,
  // The kind of operator or call fixes it: a socket source's parallelism, keyBy's HASH.
  Intrinsic,
  // The input does not show it, as in a plan. The value is a guess.
  Unseen,
};

template <typename T>
struct Setting {
  T value{};
  Cause cause = Cause::Default;
  // The call or key that set it, and for a call the text whose deletion removes it.
  Location location;
  Location removal;
};

struct StreamNode {
  std::string name;
  Role role = Role::Operator;
  SourceKind source = SourceKind::None;
  // The call that made it. A call inserted at location.end applies to this operator if
  // `configurable`.
  Location location;
  // The method that it calls, where the input is code. The text is static.
  std::string_view method;
  bool configurable = false;
  // Flink's number for it, as in "Map-2". It is 0 where the input does not show it.
  int number = 0;
  Setting<int> parallelism;
  // Flink counts the parallelism as chosen, so the adaptive batch scheduler leaves it alone.
  bool parallelismConfigured = false;
  // -1 where it is unset.
  Setting<int> maxParallelism{-1};
  Setting<std::string> slotGroup{"default"};
  Setting<Strategy> strategy;
  bool hasFactory = true;
  bool yields = false;
  std::optional<Setting<std::string>> uid;
  // The uid is another in each run.
  bool hasRandomUid = false;
  std::optional<Setting<std::string>> uidHash;
  State state = State::No;
  // What that state is. Null where it has none, or where the input does not show any of it.
  std::shared_ptr<const types::OperatorState> states;
  // Null where it has none, as a sink has no output, or where the input has no types.
  types::TypeRef outputType;
  types::TypeRef keyType;
  // What Flink's own operator keeps in state, such as a window's contents.
  std::vector<types::TypeRef> stateTypes;
  // Indexes into the job's functions.
  std::vector<uint32_t> functions;
  // In order of creation.
  std::vector<EdgeId> inputs;
  std::vector<EdgeId> outputs;
};

struct StreamEdge {
  NodeId from;
  NodeId to;
  // Which of the consumer's inputs it feeds: 0 for a one-input operator, else from 1. United
  // streams share a number.
  int input = 0;
  // With Cause::Default, Flink chose between FORWARD and REBALANCE.
  Setting<Partitioner> partitioner;
  Setting<Exchange> exchange;
  std::optional<std::string> sideOutput;
  types::TypeRef sideOutputType;
};

// Nodes are in the order of Flink's node IDs, which need not be topological.
struct StreamGraph {
  std::vector<StreamNode> nodes;
  std::vector<StreamEdge> edges;
  Setting<bool> chainingEnabled{true};
  Setting<bool> chainsDifferentMaxParallelism{true};
  bool isBatch = false;
  // In BATCH mode: what an edge with an undefined exchange gets.
  Exchange batchExchange = Exchange::Batch;
  // The adaptive batch scheduler runs the job, and whether it may choose parallelism.
  bool isAdaptive = false;
  bool schedulerChoosesParallelism = true;
  bool prefixesVertexNames = false;
  types::SerializerOptions serializers;
  Backend backend = Backend::Unset;

  StreamNode& operator[](NodeId id) { return nodes[id.index]; }
  const StreamNode& operator[](NodeId id) const { return nodes[id.index]; }
  StreamEdge& operator[](EdgeId id) { return edges[id.index]; }
  const StreamEdge& operator[](EdgeId id) const { return edges[id.index]; }

  // Both enforce their limits. An edge is appended to its ends' inputs and outputs.
  NodeId add(StreamNode node);
  EdgeId connect(StreamEdge edge);
};

// The type of the records on an edge. May be null.
inline const types::TypeRef& typeOn(const StreamGraph& graph, const StreamEdge& edge) {
  return edge.sideOutput ? edge.sideOutputType : graph[edge.from].outputType;
}

// Every node after all of its inputs. Nodes on a cycle are left out.
std::vector<NodeId> topologicalOrder(const StreamGraph& graph);

// Flink's spelling: "HEAD_WITH_SOURCES", "REBALANCE", "HYBRID_FULL".
std::string_view nameOf(Strategy strategy);
std::string_view nameOf(Partitioner partitioner);
std::string_view nameOf(Exchange exchange);

}  // namespace joblens::chaining
