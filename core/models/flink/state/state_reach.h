// Which requests for state a function's code can get to. The code is only looked at, so this also
// finds those that a run of it would miss.
#pragma once

#include <map>
#include <set>

#include "runtime/runtime.h"

namespace joblens::flink {

struct StateReach {
  // The calls such as getState(descriptor).
  std::set<Location> requests;
  // It gets hold of something that could be asked for state.
  bool takesStore = false;
  // A call that goes round the state stores, as to a hand-written operator's raw state.
  Location bypass;
};

// Whether a method of this name hands out state for a descriptor.
bool isStateRequest(std::string_view method);

// Follows calls by name, into the classes of the function and of the objects that it holds.
class StateReachFinder {
 public:
  explicit StateReachFinder(jvm::Runtime& runtime) : runtime_(runtime) {}

  // The function's class, and then the input's classes of which it holds objects.
  std::vector<jvm::ClassId> classesIn(jvm::Value function) const;
  // From the method of that name of the first of those classes.
  const StateReach& from(const std::vector<jvm::ClassId>& classes, std::string_view method);

 private:
  jvm::Runtime& runtime_;
  std::map<std::pair<std::vector<jvm::ClassId>, std::string_view>, StateReach> known_;
};

}  // namespace joblens::flink
