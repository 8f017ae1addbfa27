#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_set>

#include "base/diagnostics.h"
#include "base/failure.h"
#include "base/settings.h"
#include "runtime/call.h"
#include "runtime/heap.h"
#include "runtime/invoker.h"

namespace joblens::jvm {

// A Java exception in flight. Its message and cause are the fields "detailMessage" and "cause".
struct Thrown {
  Value exception;
};

// System.exit: ends the program, and runs no finally block.
struct ProgramExit {
  Location location;
  // What getting there rests on.
  Basis control;
};

// A change to a model's state outside the heap, made by rehearsed code.
struct ModelChange {
  std::function<void()> undo;
  // Makes the state rest on a basis. May be empty.
  std::function<void(Basis)> doubt;
};

// One run of one program: what the front end and the models share.
class Runtime {
 public:
  Runtime(const Settings& settings, const Sources& sources, Diagnostics& diagnostics);

  // Throws as Flink does. If the program would catch it, this throws Thrown. Otherwise it keeps the
  // first such failure and returns, and the caller goes on as if all were well. The caller adds
  // the diagnostic, before it calls this.
  void raise(const Failure& thrown);
  // Throws Thrown, as the JDK does for a bad number or index. Uncaught, it ends the program.
  [[noreturn]] void throwJava(std::string_view exceptionClass, std::string message,
                              Location location);
  // What an exception object reports, with the class that any of its causes blames.
  Failure failureOf(Value exception);

  // Says that the graph or a verdict depends on this value, or on getting here at all.
  void rely(Value value) { assumptions.rely(value.basis); }
  void relyOnControl() {
    ++jobActions;
    assumptions.rely(assumptions.merge(control, jobGuard));
  }
  // The value, resting on `basis` too.
  Value restingOn(Value value, Basis basis);
  // The assumptions of a call's receiver and arguments.
  Basis basisOf(const Call& call);
  // `own`, which would be `other` were `basis` answered otherwise. If they differ, it rests on it.
  Value either(Value own, Value other, Basis basis);
  // The basis, with `other` and its rivals as rivals.
  Basis withRivalsFrom(Basis basis, Value other);
  // The basis, with what an array or a collection holds now as rivals.
  Basis withElementsAsRivals(Basis basis, ObjectId container);
  // The objects that a doubted reference might point to instead.
  std::vector<Value> rivalsOf(Value value);
  // Whether it might also point to an object that nothing shows.
  bool hasUnseenRival(Basis basis);
  bool hasNullRival(Basis basis);
  // Whether `after` doubts what was certain, or has one of the heap's first `earlierObjects` as a
  // new rival. Later objects do not count, since a loop may make new ones for ever.
  bool isNews(Basis before, Basis after, size_t earlierObjects);
  // What a write to this object rests on: the branches around it, and the choice of the object.
  Basis guardOf(Value holder);
  // Assigns a field, with a value that rests on the guard.
  void store(Value holder, FieldId field, Value value, Location location);

  // Rehearsed code leaves no trace, so a model that would change the job says so instead. See
  // rehearsal.h.
  bool isRehearsing() const { return assumptions.isRehearsing; }
  void wouldTouchJob() { assumptions.wouldRely = true; }
  // Does nothing outside a rehearsal.
  void noteChange(ModelChange change);
  size_t notedChanges() const { return modelChanges_.size(); }
  // False once rehearsals have used up their steps.
  bool canRehearse() const;

  // Counts work against the limit on steps. Rehearsals have limits of their own.
  void spend(size_t steps, Location location);
  // Set while a rehearsal is run for its own result, which a job in doubt needs as much as any.
  bool rehearsesInFull = false;
  size_t steps() const { return steps_ + rehearsedSteps_; }

  // Unknown where that depends on an Unknown class that the user has not declared.
  Answer isSerializable(ClassId id);
  // Lists the assumption "class:NAME" that an Unknown class is serializable.
  Basis assumeSerializable(ClassId unknownClass, Location use);

  // A value that the input does not show: the user's answer for the assumption's ID, converted to
  // `type`, else an unknown that rests on it.
  Value assumeUnknown(Assumption assumption, Unknown facts);
  // For a value that the text leaves out, as with `...`.
  Assumption leftOutValue(Location location) const;
  // As assumeUnknown, for what a snippet leaves open. Where it is used as a stream or an
  // environment, it is taken to be a plain one.
  Value leaveOpen(Assumption assumption, std::string_view label, ClassId type);
  // The same, for an unknown that rests on nothing of its own.
  Value leaveOpen(Unknown facts);
  bool isLeftOpen(Value value) const {
    return value.isUnknown() && leftOpen_.contains(value.integer);
  }
  // The ID of the question at a place, such as "branch:Job.main:verbose".
  std::string placeId(std::string_view prefix, Location location) const;

  // As String.valueOf, running the user's toString() if there is one. The result is a string or an
  // unknown.
  Value stringOf(Value value, Location location);
  // What Object.toString gives. It differs between runs, and so rests on an assumption.
  Value identityStringOf(ClassId type);
  // Whether the value derives from such a string.
  bool restsOnIdentityHash(Value value) const;

  const Settings& settings;
  const Release& release;
  const Sources& sources;
  Diagnostics& diagnostics;
  Assumptions assumptions;
  Classes classes;
  Heap heap;
  // Null where the input has no code, as in a pipeline description.
  Invoker* invoker = nullptr;
  // The outermost model, so that one model can call any library code.
  Model* model = nullptr;
  // The source file of the entry, whose module has the class path. No ID for compiled code.
  FileId entryFile;
  // Adds a JAR's resource to the sources. It is empty where the input has no JAR.
  std::function<FileId(std::string_view path)> findResource;
  // The binary names of the input's classes in a package and below it, as a scan would find them.
  std::function<std::vector<std::string>(std::string_view package)> listClasses;
  // Answers a call of an annotated method in its place, as a framework's proxy does. Mostly empty.
  std::function<std::optional<Value>(const Method&, Value receiver, const CallSite&)> intercept;
  // The assumptions of the branches around the running code.
  Basis control;
  // Further assumptions that work on the job would rest on, though other writes do not.
  Basis jobGuard;
  // The running code is part of a verdict, as a writeObject method is. So an exception that it
  // might throw is another result, and not merely the end of the program.
  bool exceptionsMatter = false;
  bool hasSubmittedJob = false;
  // How often the program has changed the job, or met a verdict.
  size_t jobActions = 0;
  // The first uncaught failure since the last job was taken.
  std::optional<Failure> failure;
  // The Flink releases that have every class and method that the program has used. Models narrow
  // it.
  ReleaseSet fittingReleases = kEveryRelease;

 private:
  friend class Rehearsal;

  std::vector<ModelChange> modelChanges_;
  std::unordered_set<int64_t> leftOpen_;
  size_t steps_ = 0;
  size_t rehearsedSteps_ = 0;
  size_t rehearsalStart_ = 0;
  // A list can contain itself.
  size_t textDepth_ = 0;
};

// Object.toString for an object of this class, with "HASH" in place of its identity hash.
std::string identityText(std::string_view className);
// As Double.toString and Float.toString.
std::string formatReal(double number, bool isFloat);

}  // namespace joblens::jvm
