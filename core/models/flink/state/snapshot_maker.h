// The snapshots of the serializers that Flink would make for a job's types, and of those that the
// job makes itself.
#pragma once

#include <span>

#include "models/flink/typing/type_objects.h"
#include "types/state/snapshot.h"

namespace joblens::flink {

using types::SnapshotRef;

// The input's subclasses of a class. In a large input, only those in its package are found,
// since looking at every class would cost more than the rest of the analysis.
class SubclassIndex {
 public:
  explicit SubclassIndex(jvm::Runtime& runtime) : runtime_(runtime) {}

  const std::vector<jvm::ClassId>& of(jvm::ClassId type);
  // Sorted.
  const std::vector<std::string>& inputClasses();

 private:
  jvm::Runtime& runtime_;
  std::optional<std::vector<std::string>> names_;
  std::unordered_map<jvm::ClassId, std::vector<jvm::ClassId>> known_;
};

// It may run a class initialiser or a type's factory, so use it in a rehearsal.
class SnapshotMaker {
 public:
  SnapshotMaker(Session& session, const types::SerializerOptions& options,
                SubclassIndex& subclasses)
      : session_(session), runtime_(session.runtime), options_(options), subclasses_(subclasses) {}

  // Unknown for null.
  SnapshotRef ofType(const TypeRef& type);
  // For a TypeSerializer, a TypeInformation or a Class.
  SnapshotRef ofValue(Value value);

  // What the snapshots rest on. The caller resets it.
  Basis basis;
  // The types that ofValue was given.
  std::vector<TypeRef> stated;

 private:
  SnapshotRef ofSerializer(Value serializer);
  void addParts(types::Snapshot& snapshot, const types::TypeInfo& type);
  void describePojo(types::Snapshot& snapshot);
  void describeKryo(types::Snapshot& snapshot, std::vector<std::string> held);
  std::string schemaOfClass(const std::string& className);
  std::string schemaIn(Value schema);
  void restOn(Basis other) { basis = runtime_.assumptions.merge(basis, other); }

  Session& session_;
  jvm::Runtime& runtime_;
  const types::SerializerOptions& options_;
  SubclassIndex& subclasses_;
  // A subclass may have a field of its superclass.
  bool isInSubclass_ = false;
  size_t depth_ = 0;
};

// From the text that serializerText gives, in which "$0" stands for the first of `given`.
SnapshotRef snapshotFrom(std::string_view text, std::span<const SnapshotRef> given = {});

}  // namespace joblens::flink
