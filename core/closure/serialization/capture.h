#pragma once

// The step from the live heap to an ObjectGraph. It decides what serialization would write, and
// which assumptions and alternatives each object has.

#include <memory>
#include <unordered_map>

#include "closure/serialization/object_graph.h"
#include "runtime/runtime.h"

namespace joblens::jvm {

// Copies objects out of the heap, running their serialization hooks to see what they write.
class GraphCapturer {
 public:
  explicit GraphCapturer(Runtime& runtime) : runtime_(runtime) {}

  // The root is an object or an unknown.
  ObjectGraph capture(Value root, Location use);

 private:
  class Capture;

  const std::shared_ptr<const GraphClass>& describe(ClassId id);

  Runtime& runtime_;
  std::unordered_map<ClassId, std::shared_ptr<const GraphClass>> classes_;
};

}  // namespace joblens::jvm
