#pragma once

#include "base/source.h"

namespace joblens::ir {

// Where a call stands. In `a.map(f)`:
struct CallSite {
  // `map(f)`, or all of `new T(f)`. Its line is the one that a stack trace shows.
  Location location;
  // From the end of `a` to the closing bracket. Deleting it removes the call from a fluent chain.
  // Only a fix needs it.
  Location selector;
  // `a.map(f)`.
  Location whole;
  // The user's code makes the call, and not the model of a connector.
  bool isUsers = false;
};

}  // namespace joblens::ir
