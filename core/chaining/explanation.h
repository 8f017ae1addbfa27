// The parts from which a condition builds its Explanation: each compared value, with a note on
// where it was set.
#pragma once

#include <initializer_list>

#include "chaining/conditions.h"

namespace joblens::chaining {

// One compared value: what it is a value of, and why it has that value.
struct Evidence {
  template <typename T>
  Evidence(Message what, const Setting<T>& setting)
      : subject(std::move(what)), cause(setting.cause), location(setting.location) {}
  Evidence(Message what, Cause why, Location where)
      : subject(std::move(what)), cause(why), location(where) {}

  Message subject;
  Cause cause;
  Location location;
};

Explanation explained(Message message, std::initializer_list<Evidence> evidence);

Evidence parallelismEvidence(const StreamNode& node);
Evidence maxParallelismEvidence(const StreamNode& node);
Evidence slotGroupEvidence(const StreamNode& node);
Evidence strategyEvidence(const StreamNode& node);
// For what the kind of operator decides. A plan that hides the strategy hides these too.
Evidence kindEvidence(const StreamNode& node);

Message maxParallelismText(const StreamNode& node);

}  // namespace joblens::chaining
