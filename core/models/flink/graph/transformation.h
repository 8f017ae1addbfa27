#pragma once

// The job as Flink holds it before execute(): a transformation for each call, pointing to its
// inputs. translation.h turns them into a stream graph.

#include <optional>
#include <string>
#include <vector>

#include "chaining/stream_graph.h"
#include "closure/inspector.h"
#include "models/flink/state/built_in_state.h"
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

// Flink's MissingTypeInfo: reading the type fails until returns() states it.
struct Erased {
  // The function's place, and what Flink calls it.
  Location location;
  std::string function;
  // Empty for a lambda whose result has type arguments, which is the usual cause.
  std::optional<Message> reason;
  // Its full type, where the source shows it.
  std::vector<Note> notes;
};

// What a call works out about its operator's records.
struct Output {
  types::TypeRef type = types::unknownType();
  std::optional<Erased> erased;
  // The place of a function whose result is not known, and so might be erased.
  Location unseenAt;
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
  // A window's. Null where the job runs on ingestion time, which gives every record its time.
  jvm::Value assigner;
  bool isBounded = false;
  Basis boundedBasis;
  BuiltInState builtIn;

  Doubted<bool> typeWasRead;
  // As in Output, whose type is the node's.
  std::optional<Erased> erased;
  Location unseenAt;
  // A lambda or a record among a source's elements, on which Kryo fails when the graph is built.
  Location unwritableElement;
  // The side outputs that have been asked for, by their IDs.
  std::vector<std::pair<std::string, types::TypeRef>> sideTypes;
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
