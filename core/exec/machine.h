#pragma once

// The state of the simulated JVM that the parts of the interpreter share: its stack of frames, and
// what it knows about each method and class. The parts are functions that take it.

#include <functional>
#include <map>
#include <unordered_map>
#include <vector>

#include "exec/control/job_work.h"
#include "ir/bodies.h"
#include "runtime/runtime.h"

namespace joblens::exec {

using ir::Label;
using jvm::ClassId;
using jvm::FieldId;
using jvm::Kind;
using jvm::Method;
using jvm::Type;
using jvm::Value;

// What a method is called with.
struct Arguments {
  // As written: variable arguments are not packed into an array.
  std::vector<Value> values;
  std::span<const Location> locations;
  // Static types. Where they are missing or vague, the values' classes stand in.
  std::span<const Type> types;
  ir::CallSite site;
  // What the receiver holds, for lambdas that are put into a collection.
  ClassId held;
  // Variable arguments are in an array after all.
  bool isPacked = false;
};

// A method's code, made ready to run.
struct Routine {
  const Method& method;
  const ir::Code& code;
  std::vector<Value> constants;
  // Each is filled when a branch is first in doubt.
  std::optional<Outlook> outlook;
  std::map<std::pair<Label, Label>, Label> meetingPoints;
};

// A way through a method that another answer to an assumption would take. It has been rehearsed up
// to `at`, and waits there for the way that is really taken.
struct Path {
  Label at = 0;
  std::vector<Value> registers;
  Basis basis;
  // It leaves the method without running the job, so the job does not rest on it.
  bool isWaived = false;
};

// One call of a method.
struct Frame {
  Routine& routine;
  const Arguments& incoming;
  // The last one holds the method's result.
  std::vector<Value> registers;
  Label at = 0;
  // What getting here rests on: in the callers, and with the paths that wait in this frame.
  Basis inherited;
  Basis control;
  // In the order of their labels, none of which is before `at`.
  std::vector<Path> waiting;
  // How often each unknown condition has been tested.
  std::map<Label, size_t> visits;

  const ir::Code& code() const { return routine.code; }
  const ir::Instruction& instruction() const { return code().instructions[at]; }
  // Code without source counts as standing where it is called.
  Location location() const {
    return instruction().location ? instruction().location : incoming.site.location;
  }
  Value operator[](ir::Operand operand) const {
    if (operand.source) return registers[operand.source.index];
    return operand.constant ? routine.constants[operand.constant.index] : Value();
  }
};

// An exception that another answer would throw.
struct Escape {
  // No ID stands for any class.
  ClassId type;
  // Null where it has not been made.
  Value exception;
};

// A rehearsal that is running.
struct Stage {
  // The frames below this one are outside it.
  size_t firstFrame = 0;
  // The branch whose other side it runs, if that is what it does.
  const ir::Instruction* branch = nullptr;
  // The frame's registers and the heap's count of changes when it began.
  std::span<const Value> registers;
  size_t changeCount = 0;
  // What it may throw to a handler outside it.
  std::vector<Escape> escapes;
};

// A class's static fields, and how it came to be initialised.
struct ClassState {
  // An object with a slot for each. Null until the class is initialised.
  Value statics;
  // The assumptions under which it would have been initialised earlier, and what that made.
  Basis early;
  std::vector<std::pair<size_t, size_t>> earlyObjects;
};

// A run that was on trial has shown nothing of use.
struct TrialFailed {};

// A call from the job's code into a third party's. See library_code.h.
struct LibraryRun {
  // The runtime's counts when it began.
  size_t steps = 0;
  size_t jobActions = 0;
  bool hasCalledBack = false;
};

struct Machine {
  explicit Machine(jvm::Runtime& shared)
      : runtime(shared),
        classes(shared.classes),
        heap(shared.heap),
        bodies(shared.classes),
        work(shared, bodies) {}

  Basis merge(Basis left, Basis right) { return runtime.assumptions.merge(left, right); }
  Basis plain(Basis basis) const { return runtime.assumptions.withoutRivals(basis); }

  jvm::Runtime& runtime;
  jvm::Classes& classes;
  jvm::Heap& heap;
  ir::Bodies bodies;
  JobWork work;

  std::unordered_map<const Method*, Routine> routines;
  std::vector<Frame*> frames;
  std::vector<Stage> stages;
  size_t depth = 0;

  std::unordered_map<ClassId, ClassState> classStates;
  // The static initialisers that are running, each with what the time of its running rests on.
  std::vector<std::pair<ClassId, Basis>> initializing;
  // How often one of them has read what another class may change.
  size_t timelyReads = 0;
  // For each name that a snippet does not declare, an object with its value.
  std::unordered_map<FieldId, Value> undeclared;
  // What a lambda that a lambda returns implements, as in Supplier<Runnable>.
  std::unordered_map<ClassId, ClassId> resultInterfaces;
  Value mainArguments;
  // Null while the job's own code runs.
  LibraryRun* libraryRun = nullptr;
  bool hasLeftLibraryRun = false;
  // See Interpreter::putOnTrial. Empty once it has been passed.
  std::function<bool()> trial;
};

}  // namespace joblens::exec
