#pragma once

// State of the model that seldom reaches a verdict, such as the checkpoint interval. Changing it
// does not make the branches around the change matter. It rests on them, and on those whose
// rehearsal changed it, and whoever reads it for a verdict relies on that.

#include "runtime/runtime.h"

namespace joblens::flink {

template <typename T>
struct Doubted {
  T value{};
  Basis basis;
};

// Call it before a change to `target`, which has a `basis` and stays where it is for the rest of
// the run. It rests on `basis` from now on.
template <typename State>
void restUndoably(jvm::Runtime& runtime, State& target, Basis basis) {
  if (runtime.isRehearsing()) {
    runtime.noteChange(
        {.undo = [&target, before = target] { target = before; },
         .doubt = [&runtime, &target](Basis other) { restUndoably(runtime, target, other); }});
  }
  target.basis = runtime.assumptions.merge(target.basis, basis);
}

template <typename State>
void assignUndoably(jvm::Runtime& runtime, State& target, State value) {
  restUndoably(runtime, target, {});
  target = std::move(value);
}

// Call it before work that always changes the job. False in a rehearsal, which must leave the work
// undone.
inline bool beginJobWork(jvm::Runtime& runtime) {
  if (runtime.isRehearsing()) runtime.wouldTouchJob();
  runtime.relyOnControl();
  return !runtime.isRehearsing();
}

}  // namespace joblens::flink
