// Flink's TypeSerializerSnapshot as a value: what a savepoint keeps of a serializer, and all that a
// restore is decided on. It is made from a type of the job, or read from a savepoint's bytes. It
// never changes and points into no runtime.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/source.h"

namespace joblens::types {

// One for each kind of snapshot that decides a restore in its own way. The comments say which of a
// Snapshot's members it fills, beside `serializer`.
enum class Encoding : uint8_t {
  // The input does not show it, or its bytes were not read. `className`, if that is known.
  Unknown,
  // A serializer that is not Flink's own. Only its code says what it can restore.
  Custom,
  // It has no settings, as LongSerializer or VoidNamespaceSerializer.
  Simple,
  // It is made of `parts` alone, which are compared by position: ListSerializer, MapSerializer,
  // EitherSerializer, NullableSerializer, StreamElementSerializer, TimerSerializer and the like.
  // `className` where the snapshot holds one, as for TupleSerializer, and for
  // GenericArraySerializer its component's. A Row's parts have names if its fields do.
  Composite,
  // TtlSerializer. Its one part is the value: the timestamp's serializer is left out.
  TimeToLive,
  // `className`, the fields as `parts`, and `subclasses`.
  Pojo,
  // `className` and `constants`.
  Enum,
  // `className`, `registrations`, `kryo` and `layout`.
  Kryo,
  // `className` and `schema`.
  Avro,
};

// Flink 1.x writes Kryo 2's format, and 2.x Kryo 5's.
enum class KryoFormat : uint8_t { Unknown, Two, Five };

struct Snapshot;
using SnapshotRef = std::shared_ptr<const Snapshot>;

struct SnapshotPart {
  // A POJO's or a Row's field, or a subclass. Otherwise empty.
  std::string name;
  // Never null.
  SnapshotRef snapshot;
  // A field's declaration.
  Location location;
  // The class that declares a POJO's field. Empty where that is not known.
  std::string owner;
};

// A field that Kryo writes. Kryo stores neither its name nor its type, so no savepoint shows it.
struct KryoField {
  // "com.acme.Order.items". Empty for the serialized type itself.
  std::string path;
  // With its type arguments. Empty for an enum's constant, of which Kryo writes the number.
  std::string type;
  Location location;
};

struct Snapshot {
  Encoding encoding = Encoding::Unknown;
  // The serializer's class without its package and outer classes: "LongSerializer". For a Custom
  // one from a savepoint, the snapshot's class in full. TtlAwareSerializer is never a node: what it
  // wraps stands in its place.
  std::string serializer;
  // As Class.getName.
  std::string className;
  // The class's name in the input.
  Location location;
  std::vector<SnapshotPart> parts;
  // From a savepoint, those that the job registered or met. From code, those that it could meet.
  std::vector<SnapshotPart> subclasses;
  // A POJO's transient and static fields, which no savepoint shows.
  std::vector<std::string> unwrittenFields;
  // In the order of their numbers.
  std::vector<std::string> constants;
  // The classes that the job registered with Kryo, in its order, without Flink's own. Absent where
  // they are not known.
  std::optional<std::vector<std::string>> registrations;
  KryoFormat kryo = KryoFormat::Unknown;
  // A savepoint's snapshot holds a Kryo serializer as a Java object, as flink-avro registers one.
  bool holdsSerializerObject = false;
  // The fields of the class and of the job's classes that they hold, each class's in Kryo's order.
  // Absent where they are not known.
  std::optional<std::vector<KryoField>> layout;
  // Avro's JSON. Empty where it is not known.
  std::string schema;

  bool is(Encoding other) const { return encoding == other; }
};

inline SnapshotRef share(Snapshot snapshot) {
  return std::make_shared<const Snapshot>(std::move(snapshot));
}

}  // namespace joblens::types
