#include "exec/statics.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "base/text.h"
#include "exec/calls/library_code.h"
#include "exec/control/frames.h"
#include "runtime/exception_watch.h"
#include "runtime/rehearsal.h"

namespace joblens::exec {
namespace {

using ObjectRange = std::pair<size_t, size_t>;

bool isInDoubt(const jvm::Object& object) {
  return object.basis ||
         std::ranges::any_of(object.slots,
                             [](const jvm::Slot& slot) { return !!slot.value.basis; }) ||
         std::ranges::any_of(object.elements, [](Value element) { return !!element.basis; });
}

// Whether a rehearsal that initialised the class went on to write to what that made.
bool wasChangedEarly(const Machine& machine, const ClassState& state) {
  return std::ranges::any_of(state.earlyObjects, [&](ObjectRange range) {
    while (range.first < range.second && !isInDoubt(machine.heap[ObjectId(range.first)]))
      ++range.first;
    return range.first < range.second;
  });
}

void noteEarly(Machine& machine, ClassId type, Basis basis) {
  ClassState& state = machine.classStates[type];
  if (!machine.runtime.isRehearsing()) state.early = machine.merge(state.early, basis);
  machine.runtime.noteChange(
      {[] {}, [&machine, type](Basis outer) { noteEarly(machine, type, outer); }});
}

// One run of a class's static initialiser. It is run as if no branch were around it, and what it
// changes elsewhere then rests on those branches.
class Initialization {
 public:
  Initialization(Machine& machine, ClassId type)
      : machine_(machine),
        runtime_(machine.runtime),
        type_(type),
        state_(machine.classStates[type]),
        control_(std::exchange(runtime_.control, {})),
        jobGuard_(std::exchange(runtime_.jobGuard, machine.merge(runtime_.jobGuard, control_))),
        wouldRely_(std::exchange(runtime_.assumptions.wouldRely, false)),
        timelyReads_(machine.timelyReads),
        modelChanges_(runtime_.notedChanges()),
        firstObject_(machine.heap.size()) {
    machine.initializing.emplace_back(type, machine.merge(control_, state_.early));
    if (isWatched()) machine.heap.openJournal();
    state_.statics = machine.heap.create(type, {});
  }

  void finish(bool isComplete) {
    jvm::Heap& heap = machine_.heap;
    const std::vector<jvm::Variant> before =
        isWatched() ? heap.keepJournal() : std::vector<jvm::Variant>();
    const bool standsAlone = isComplete && before.empty() && !runtime_.assumptions.wouldRely &&
                             timelyReads_ == machine_.timelyReads &&
                             modelChanges_ == runtime_.notedChanges();
    machine_.initializing.pop_back();
    runtime_.assumptions.wouldRely |= wouldRely_;
    runtime_.jobGuard = jobGuard_;
    runtime_.control = control_;

    const ObjectRange made{firstObject_, heap.size()};
    const Basis early = wasChangedEarly(machine_, state_) ? state_.early : Basis();
    for (size_t index = made.first; (early || isWatched()) && index < made.second; ++index) {
      const ObjectId id(index);
      if (early) heap.change(id).basis = machine_.merge(heap[id].basis, early);
      heap.keepForGood(Value::ofObject(id));
    }
    for (const jvm::Variant& variant : before) {
      if (control_) jvm::doubt(runtime_, variant, control_);
    }
    // What stands alone is the same whenever it runs, so it need not be undone.
    if (standsAlone || !runtime_.isRehearsing()) return;
    state_.earlyObjects.push_back(made);
    runtime_.noteChange(
        {[&state = state_] { state.statics = {}; },
         [&machine = machine_, type = type_](Basis basis) { noteEarly(machine, type, basis); }});
  }

 private:
  bool isWatched() const { return control_ || runtime_.isRehearsing(); }

  Machine& machine_;
  jvm::Runtime& runtime_;
  ClassId type_;
  ClassState& state_;
  Basis control_;
  Basis jobGuard_;
  bool wouldRely_;
  size_t timelyReads_;
  size_t modelChanges_;
  size_t firstObject_;
};

// The JVM wraps what an initialiser throws. Where nothing would catch either, the program ends all
// the same, and the cause says more.
void runInitializers(Machine& machine, ClassId type) {
  constexpr std::string_view kWrapper = "java.lang.ExceptionInInitializerError";
  jvm::Runtime& runtime = machine.runtime;
  const Location location = machine.classes[type].location;
  const bool isWrapperCaught = isCaught(machine, machine.classes.require(kWrapper));
  const jvm::ExceptionWatch watch(runtime, isWrapperCaught);
  try {
    for (const Method* code : machine.classes.ownMethods(type, jvm::kStaticInitializer))
      runAcrossLibraries(machine, *code, {}, {}, {.site = {location}});
  } catch (const jvm::Thrown& thrown) {
    if (machine.heap.isInstance(thrown.exception, "java.lang.Error") ||
        !(isWrapperCaught || isCaught(machine, machine.heap.classOf(thrown.exception))))
      throw;
    runtime.throwJava(kWrapper, "", location);
  }
}

// A name that a snippet does not declare has an unknown value, until the snippet assigns it.
Value holderOfUndeclared(Machine& machine, FieldId field, Location location) {
  const std::string& name = machine.classes[field].name;
  const Assumption assumption{concat({"name:", name}), AssumptionKind::Value,
                              Message("assume.undeclared", {{"name", name}}), location};
  Value& holder = machine.undeclared[field];
  if (holder.isObject()) {
    // Only a rehearsal may have met it so far.
    machine.runtime.assumptions.add(assumption);
    return holder;
  }
  const Value value = machine.runtime.leaveOpen(assumption, name, {});
  holder = machine.heap.create(machine.classes[field].owner, {});
  machine.heap.set(holder.object(), field, value, {});
  return machine.heap.keepForGood(holder);
}

// Null for a library's field.
Value holderOf(Machine& machine, FieldId field, Location location) {
  if (!field) return {};
  const jvm::Field& facts = machine.classes[field];
  if (facts.role == jvm::FieldRole::Undeclared) return holderOfUndeclared(machine, field, location);
  if (machine.classes[facts.owner].loader == nullptr) return {};
  initialize(machine, facts.owner);
  return machine.classStates[facts.owner].statics;
}

}  // namespace

void initialize(Machine& machine, ClassId type) {
  if (!type || machine.classes[type].loader == nullptr ||
      machine.classes[type].kind == jvm::ClassKind::Lambda ||
      machine.classStates[type].statics.isObject())
    return;
  const jvm::Class& definition = machine.classes.linked(type);
  const DepthGuard guard(machine.depth, limits::kCallDepth, definition.location);
  Initialization initialization(machine, type);
  try {
    initialize(machine, definition.superclass);
    runInitializers(machine, type);
  } catch (...) {
    initialization.finish(false);
    throw;
  }
  initialization.finish(true);
}

Value getStatic(Machine& machine, const ir::Member& member, Location location) {
  const Value holder = holderOf(machine, member.field, location);
  if (holder.isNull())
    return machine.runtime.model->staticField(member.owner, member.name, location);
  const Value value = machine.runtime.restingOn(machine.heap.get(holder.object(), member.field),
                                                machine.heap[holder.object()].basis);
  const jvm::Field& field = machine.classes[member.field];
  if (machine.initializing.empty() || machine.initializing.back().first == field.owner ||
      (field.isFinal && !value.isObject()))
    return value;
  // What an initialiser finds in another class depends on when it runs.
  ++machine.timelyReads;
  return field.isEnumConstant
             ? value
             : machine.runtime.restingOn(value, machine.initializing.back().second);
}

void putStatic(Machine& machine, FieldId field, Value value, Location location) {
  const Value holder = holderOf(machine, field, location);
  // What a static initialiser does happens again in every JVM.
  if (holder.isObject())
    machine.runtime.store(holder, field, value,
                          machine.initializing.empty() ? location : Location());
}

Location staticAssignment(Machine& machine, FieldId field) {
  const Value holder = machine.classStates[machine.classes[field].owner].statics;
  const jvm::Slot* slot = holder.isObject() ? machine.heap.slot(holder.object(), field) : nullptr;
  return slot != nullptr ? slot->location : Location();
}

}  // namespace joblens::exec
