#pragma once

// Code that an assumption kept from running is run all the same, and undone. What it wrote, through
// any alias, call or class initialiser, then rests on that assumption. If it would have touched the
// job, the assumption matters.

#include <vector>

#include "runtime/runtime.h"

namespace joblens::jvm {

// What rehearsed code did, now that it is undone.
struct Effects {
  std::vector<Variant> objects;
  std::vector<ModelChange> modelChanges;
  bool touchesJob = false;
  // For code that is rehearsed again and again: the size of the heap before the first time.
  size_t earlierObjects = 0;
};

// While it lives, whatever runs is rehearsed. Rehearsals nest.
class Rehearsal {
 public:
  explicit Rehearsal(Runtime& runtime);
  Rehearsal(const Rehearsal&) = delete;
  Rehearsal& operator=(const Rehearsal&) = delete;
  ~Rehearsal();

  // Undoes everything. Call it once.
  Effects end();

 private:
  Runtime& runtime_;
  Basis control_;
  Basis jobGuard_;
  size_t firstModelChange_;
  bool wasRehearsing_;
  bool wouldRely_;
  bool hasEnded_ = false;
};

// Makes all that differs in the effects rest on `basis`. True if that is news, as Runtime::isNews
// has it.
bool doubt(Runtime& runtime, const Effects& effects, Basis basis);
bool doubt(Runtime& runtime, const Variant& other, Basis basis, size_t earlierObjects = 0);

}  // namespace joblens::jvm
