// Which fields the user's code reads and assigns once it runs on the cluster. That code is only
// looked at, never run. hazards.h turns the result into warnings.
#pragma once

#include <map>
#include <vector>

#include "runtime/runtime.h"

namespace joblens::closure {

struct FieldUse {
  // The first read that needs a value.
  Location read;
  bool isNullChecked = false;
  // By code that runs on the cluster. Constructors, initialisers and close() do not count.
  bool isAssigned = false;
};

using FieldUses = std::map<jvm::FieldId, FieldUse>;

// What the code that can run on the cluster does with fields, given the user's classes that have
// objects there. It starts at the methods that Flink or deserialization may call.
FieldUses findClusterUses(jvm::Runtime& runtime, const std::vector<jvm::ClassId>& shipped);

}  // namespace joblens::closure
