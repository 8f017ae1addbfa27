#pragma once

// The native state of the API's objects: which environment, streams and half-described operator
// each stands for.

#include "models/flink/graph/transformation.h"

namespace joblens::flink {

struct Plan;

// Says which table of methods answers for an object.
enum class HandleKind : uint8_t {
  // Static methods and constructors.
  None,
  Environment,
  // ExecutionConfig and CheckpointConfig.
  Config,
  Stream,
  Sink,
  Transformation,
  Broadcast,
  Connected,
  BroadcastConnected,
  MultipleConnected,
  Windowed,
  PartitionWindowed,
  Join,
  IntervalJoin,
  Pattern,
  PatternStream,
  Graph,
  SlotGroup,
  UidHashes,
};

// What an object of the DataStream API stands for.
struct Handle {
  HandleKind kind = HandleKind::None;
  // For an environment and its configs, only `first.environment` is set.
  Stream first;
  Stream second;
  // What the operator that is being described will ship: a trigger, key selectors, conditions.
  Shipments pending;
  // A window assigner, or the name of a slot sharing group.
  jvm::Value subject;
  // The key of a join.
  types::TypeRef keyType;
  bool isAllWindow = false;
  bool usesProcessingTime = false;
  bool hasEmptyInterval = false;

  Plan* plan = nullptr;
  UidHashes uidHashes;
  // A pattern's stage names, whether its last is notFollowedBy, and whether it has a time limit.
  std::vector<jvm::Value> stages;
  bool endsInAbsence = false;
  Doubted<bool> isTimed;
};

struct NativeHandle final : jvm::NativeState<NativeHandle> {
  explicit NativeHandle(Handle content) : handle(std::move(content)) {}
  Handle handle;
};

inline const Handle* handleOf(jvm::Runtime& runtime, jvm::Value value) {
  const auto* native = runtime.heap.native<NativeHandle>(value);
  return native != nullptr ? &native->handle : nullptr;
}

inline jvm::Value attachHandle(jvm::Runtime& runtime, jvm::Value object, Handle handle) {
  runtime.heap.attach(object.object(), NativeHandle(std::move(handle)));
  return object;
}

inline jvm::Value createHandle(jvm::Runtime& runtime, std::string_view className, Handle handle,
                               Location location) {
  return attachHandle(runtime, runtime.heap.create(className, location), std::move(handle));
}

}  // namespace joblens::flink
