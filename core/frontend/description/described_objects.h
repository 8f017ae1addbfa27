#pragma once

// The object graph that a pipeline description spells out in place of code.

#include "frontend/description/json_members.h"
#include "runtime/runtime.h"

namespace joblens::formats {

// A description's "objects", built on the heap as a JVM would hold them. Each has a class of its
// own, since two objects of one class may be described with different fields.
class DescribedObjects {
 public:
  DescribedObjects(jvm::Runtime& runtime, std::span<const Json> objects);

  // The object that a string names. Throws BadInput.
  jvm::Value named(const Json& key) const;

 private:
  jvm::ClassId defineClass(const Json& json, const Members& members, jvm::Answer serializable);
  jvm::ClassId interfaceNamed(const std::string& name);
  jvm::Answer serializabilityOf(const Json& json, const Members& members);
  void fill(jvm::ObjectId object, const Members& members);
  void addField(jvm::ObjectId object, jvm::ClassId owner, std::string_view name, const Json& value);
  jvm::Value valueOf(const Json& value);
  void stateWrites(jvm::ObjectId object, const Members& members);

  jvm::Runtime& runtime_;
  std::span<const Json> objects_;
  std::unordered_map<std::string_view, jvm::Value> values_;
  std::unordered_map<std::string, jvm::ClassId> interfaces_;
};

}  // namespace joblens::formats
