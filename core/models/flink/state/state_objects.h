// The library objects that say what a state is: descriptors, times-to-live, serializers and Avro
// schemas. The library makes them as it makes any other, and this keeps notes on them.
#pragma once

#include "models/flink/step.h"
#include "types/state/operator_state.h"

namespace joblens::flink {

// After a library call. Gives its result, or an object in place of an unknown serializer or schema.
Value noteStateObject(Session& session, const jvm::Call& call, Value result);

// The first arguments of a descriptor's or a serializer's constructor. For what createSerializer()
// gave, its TypeInformation.
std::vector<Value> keptArguments(jvm::Runtime& runtime, Value object);
// A Schema's JSON, which then rests on `basis`. Empty where it is not known.
std::string avroSchemaIn(jvm::Runtime& runtime, Value schema, Basis& basis);

// What a StateDescriptor was given.
struct Descriptor {
  types::StateKind kind = types::StateKind::Value;
  Value name;
  // The value's type or serializer, or a map's two.
  std::vector<Value> types;
  // Null without a time-to-live, and unknown where its length is not known.
  Value timeToLiveMillis;
  Location location;
  // What the choice of the descriptor, and its having a time-to-live or none, rest on.
  Basis basis;
};

// Empty for any other value.
std::optional<Descriptor> descriptorIn(Session& session, Value value);

}  // namespace joblens::flink
