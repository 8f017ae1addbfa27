#include "closure/sure_failures.h"

#include <algorithm>

namespace joblens::closure {
namespace {

// Code that the input lacks may do anything, while a value reaches only what rests on it.
bool hidesCode(const Assumption& assumption) {
  return assumption.kind == AssumptionKind::Call || assumption.id.starts_with("code:") ||
         assumption.id.starts_with("alone:");
}

// An unknown class is taken to serialize, so the other answer only adds a failure.
bool couldAvertFailure(const Assumption& assumption) {
  const bool namesOnlyBlame = !assumption.overridable;
  return assumption.kind != AssumptionKind::Class ||
         (assumption.assumed != "serializable" && !namesOnlyBlame);
}

bool isSureDespite(const jvm::Runtime& runtime, bool (*counts)(const Assumption&)) {
  // Only a job's first failure is asked about, and a job may have thousands.
  if (runtime.control || runtime.jobGuard || runtime.failure || runtime.isRehearsing())
    return false;
  return runtime.assumptions.certain() ||
         std::ranges::none_of(runtime.assumptions.all(), [&](const Assumption& assumption) {
           return assumption.matters && counts(assumption);
         });
}

}  // namespace

bool isSurelyReached(const jvm::Runtime& runtime) { return isSureDespite(runtime, hidesCode); }

bool isSurelyThrown(const jvm::Runtime& runtime) {
  return isSureDespite(runtime, couldAvertFailure);
}

}  // namespace joblens::closure
