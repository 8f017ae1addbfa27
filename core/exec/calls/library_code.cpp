#include "exec/calls/library_code.h"

#include <utility>

#include "exec/calls/model_calls.h"
#include "exec/control/frames.h"
#include "exec/memory.h"

namespace joblens::exec {
namespace {

// A tenth of the limit for the whole program.
constexpr size_t kStepsPerLibraryRun = 2'000'000;

// Says whose code is running, for as long as it lives.
class Crossing {
 public:
  Crossing(Machine& machine, LibraryRun* run)
      : machine_(machine), before_(std::exchange(machine.libraryRun, run)) {
    machine.runtime.assumptions.areQuiet = run != nullptr;
  }
  Crossing(const Crossing&) = delete;
  Crossing& operator=(const Crossing&) = delete;
  ~Crossing() {
    machine_.libraryRun = before_;
    machine_.runtime.assumptions.areQuiet = before_ != nullptr;
  }

 private:
  Machine& machine_;
  LibraryRun* before_;
};

// What has had no effect on the job yet can be given up.
bool isSelfContained(const Machine& machine, const LibraryRun& run) {
  return !run.hasCalledBack && machine.runtime.jobActions == run.jobActions;
}

bool isOutOfSteps(const Machine& machine, const LibraryRun& run) {
  return isSelfContained(machine, run) && machine.runtime.steps() > run.steps + kStepsPerLibraryRun;
}

// The static fields that an initialiser did not get to are not null, but unknown.
void leaveStaticsOpen(Machine& machine, ClassId type, Location location) {
  const ObjectId statics = machine.classStates[type].statics.object();
  for (const FieldId id : machine.classes[type].fields) {
    const jvm::Field& field = machine.classes[id];
    if (!field.isStatic || machine.heap.slot(statics, id) != nullptr) continue;
    const Type declared = machine.classes.genericTypeOf(id);
    machine.heap.set(statics, id, unseenMember(machine, {}, field.name, declared, location), {});
  }
}

jvm::CallKind kindOf(const Method& method) {
  if (method.name == jvm::kConstructor) return jvm::CallKind::Constructor;
  return method.isStatic ? jvm::CallKind::Static : jvm::CallKind::Virtual;
}

}  // namespace

Value runAcrossLibraries(Machine& machine, const Method& method, Value self,
                         std::span<const Value> values, const Arguments& incoming) {
  const bool isLibrary = machine.classes[method.owner].isThirdParty;
  if (isLibrary == (machine.libraryRun != nullptr))
    return runMethod(machine, method, self, values, incoming);
  if (!isLibrary) {
    machine.libraryRun->hasCalledBack = true;
    const Crossing back(machine, nullptr);
    return runMethod(machine, method, self, values, incoming);
  }
  LibraryRun run{machine.runtime.steps(), machine.runtime.jobActions};
  const size_t guesses = machine.runtime.assumptions.timesMet();
  try {
    const Crossing into(machine, &run);
    return runMethod(machine, method, self, values, incoming);
  } catch (const jvm::Thrown&) {
    // A call that was given up may have left the library's classes half initialised.
    const bool isInDoubt = machine.hasLeftLibraryRun || isOutOfSteps(machine, run) ||
                           machine.runtime.assumptions.timesMet() != guesses;
    if (!isSelfContained(machine, run) || !isInDoubt || machine.runtime.isRehearsing()) throw;
  }
  machine.hasLeftLibraryRun = true;
  if (method.name == jvm::kStaticInitializer) {
    leaveStaticsOpen(machine, method.owner, incoming.site.location);
    return {};
  }
  return callModel(machine, kindOf(method), {method.owner, method.name, &method}, self, incoming);
}

void checkLibrarySteps(Machine& machine, Location location) {
  if (!machine.runtime.isRehearsing() && isOutOfSteps(machine, *machine.libraryRun))
    machine.runtime.throwJava("java.lang.Error", "", location);
}

}  // namespace joblens::exec
