#pragma once

#include <optional>
#include <string>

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
  void relyOnControl() { assumptions.rely(control); }
  // The value, resting on `basis` too.
  Value restingOn(Value value, Basis basis);
  // The assumptions of a call's receiver and arguments.
  Basis basisOf(const Call& call);
  // Unknown where that depends on an Unknown class that the user has not declared.
  Answer isSerializable(ClassId id);
  // Lists the assumption "class:NAME" that an Unknown class is serializable.
  Basis assumeSerializable(ClassId unknownClass, Location use);

  // A value that the input does not show: the user's answer for the assumption's ID, converted to
  // `type`, else an unknown that rests on it.
  Value assumeUnknown(Assumption assumption, Unknown facts);
  // For a value that the text leaves out, as with `...`.
  Assumption leftOutValue(Location location) const;
  // The ID of the question at a place, such as "branch:Job.main:verbose".
  std::string placeId(std::string_view prefix, Location location) const;

  // As String.valueOf, running the user's toString() if there is one. An identity hash reads
  // "Class@HASH". The result is a string or an unknown.
  Value stringOf(Value value, Location location);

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
  // The assumptions of the branches around the running code.
  Basis control;
  // The first uncaught failure since the last job was taken.
  std::optional<Failure> failure;
  // The Flink releases that have every class and method that the program has used. Models narrow
  // it.
  ReleaseSet fittingReleases = kEveryRelease;

 private:
  // A list can contain itself.
  size_t textDepth_ = 0;
};

// As Double.toString and Float.toString.
std::string formatReal(double number, bool isFloat);

}  // namespace joblens::jvm
