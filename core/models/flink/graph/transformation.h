#pragma once

// The job as Flink holds it before execute(): a transformation for each call, pointing to its
// inputs. translation.h turns them into a stream graph.

#include <optional>
#include <string>
#include <vector>

#include "chaining/stream_graph.h"
#include "closure/inspector.h"
#include "models/flink/undoable.h"

namespace joblens::flink {

using TransformId = Id<struct TransformTag>;
struct Environment;

// A value that the job graph will serialize.
struct Shipment {
  closure::Use use;
  closure::Level level = closure::Level::Recursive;
  closure::FunctionId id;
  // The job whose functions `id` indexes. A stream can outlive the job that it was made for.
  size_t job = 0;
};
using Shipments = std::vector<Shipment>;

enum class Shape : uint8_t {
  // These become nodes.
  Source,
  Operator,
  // Expands to a writer and what else the sink asks for.
  SinkV2,
  // These only change the edges that go through them.
  Partition,
  Union,
  SideOutput,
  // An iteration's two ends. Without an input, it is the feedback side of a connected iteration.
  Feedback,
  Cache,
};

// A DataStream's content.
struct Stream {
  Environment* environment = nullptr;
  TransformId id;
  bool isKeyed = false;
  bool usesAsyncState = false;
};

// A CustomSinkOperatorUidHashes, by the name of the sink's part.
using UidHashes = std::vector<std::pair<std::string_view, chaining::Setting<std::string>>>;

struct SinkDetails {
  jvm::Value sink;
  Stream input;
  jvm::CallSite site;
  UidHashes uidHashes;
};

// What one API call leaves behind. Calls change it until the job is executed.
struct Transformation {
  Shape shape = Shape::Operator;
  // The settings of the node that it becomes. Its name lacks `namePrefix`.
  chaining::StreamNode node;
  std::string_view namePrefix;
  std::vector<TransformId> inputs;
  Shipments functions;
  // Relied on only if the parallelism reaches the graph.
  Basis parallelismBasis;
  bool hasOwnSlotGroup = false;
  bool isKeyed = false;
  bool isNonParallel = false;
  // Its operator ignores startNewChain and disableChaining.
  bool hasFixedStrategy = false;
  bool selectsInputs = false;
  // Flink lists only its direct inputs among its predecessors.
  bool hidesPredecessors = false;
  // It emits nothing until its input ends, so it sorts as in BATCH mode.
  bool waitsForEnd = false;
  bool isBounded = false;
  Basis boundedBasis;

  Doubted<bool> typeWasRead;
  // Set while erasure hides its output type: the function's place.
  Location erasedAt;
  // Where it was given a buffer timeout of its own.
  Doubted<Location> bufferTimeoutAt;

  chaining::Setting<chaining::Partitioner> partitioner;
  chaining::Setting<chaining::Exchange> exchange;
  std::string sideOutput;
  std::vector<TransformId> feedback;
  // The job that first used a cache.
  std::optional<size_t> cachedIn;
  std::unique_ptr<SinkDetails> sink;

  bool isPhysical() const { return shape <= Shape::SinkV2; }
};

}  // namespace joblens::flink
