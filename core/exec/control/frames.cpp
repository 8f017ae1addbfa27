#include "exec/control/frames.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "base/text.h"
#include "exec/calls/library_code.h"
#include "exec/control/branches.h"
#include "exec/control/near_misses.h"
#include "exec/control/paths.h"
#include "exec/operations.h"

namespace joblens::exec {
namespace {

// Unwinding costs about as much time as this many steps.
constexpr size_t kStepsPerException = 200;
// A call takes as much of the stack as this many levels of an expression.
constexpr size_t kCallWeight = 4;
constexpr size_t kTrialSteps = 100'000;

Value valueOf(jvm::Heap& heap, const jvm::Constant& constant) {
  if (constant.kind == Kind::String) return heap.string(constant.text);
  if (constant.kind == Kind::Float || constant.kind == Kind::Double)
    return Value::ofReal(constant.kind, constant.real);
  return Value::ofIntegral(constant.kind, constant.integer);
}

Routine& routineOf(Machine& machine, const Method& method) {
  if (const auto known = machine.routines.find(&method); known != machine.routines.end())
    return known->second;
  Routine routine{method, machine.bodies.of(method)};
  for (const jvm::Constant& constant : routine.code.constants)
    routine.constants.push_back(valueOf(machine.heap, constant));
  return machine.routines.emplace(&method, std::move(routine)).first->second;
}

// Keeps a frame on the machine's stack for as long as it lives.
class Activation {
 public:
  Activation(Machine& machine, Frame& frame)
      : machine_(machine),
        guard_(machine.depth, limits::kCallDepth, frame.incoming.site.location, kCallWeight) {
    machine.frames.push_back(&frame);
  }
  Activation(const Activation&) = delete;
  Activation& operator=(const Activation&) = delete;
  ~Activation() { machine_.frames.pop_back(); }

 private:
  Machine& machine_;
  DepthGuard guard_;
};

void step(Machine& machine, Frame& frame) {
  const ir::Instruction& instruction = frame.instruction();
  noteNearMisses(machine, frame);
  machine.runtime.control = frame.control;
  machine.runtime.spend(1, frame.location());
  if (machine.libraryRun != nullptr) checkLibrarySteps(machine, frame.location());
  if (machine.trial && machine.runtime.steps() > kTrialSteps &&
      !std::exchange(machine.trial, nullptr)())
    throw TrialFailed{};
  if (const auto* jump = instruction.as<ir::Jump>()) {
    frame.at = jump->target;
  } else if (const auto* branch = instruction.as<ir::Branch>()) {
    frame.at = takeBranch(machine, frame, *branch);
  } else if (const auto* choice = instruction.as<ir::Switch>()) {
    frame.at = takeSwitch(machine, frame, *choice);
  } else if (const auto* exit = instruction.as<ir::Return>()) {
    frame.registers.back() = frame[exit->value];
    frame.at = frame.code().end();
  } else if (const auto* raise = instruction.as<ir::Throw>()) {
    throw jvm::Thrown{frame[raise->exception]};
  } else {
    const Value result = perform(machine, frame, instruction);
    if (instruction.result) frame.registers[instruction.result.index] = result;
    ++frame.at;
  }
}

// Goes to the exception's handler, or throws it on.
void unwind(Machine& machine, Frame& frame, Value exception, Label stop) {
  machine.runtime.spend(kStepsPerException, frame.location());
  const ClassId type = machine.heap.classOf(exception);
  // What follows an exception that ends the program is of no interest.
  const bool goesOn = machine.runtime.isRehearsing() || isCaught(machine, type);
  if (goesOn && exception.basis && frame.instruction().as<ir::Throw>() == nullptr)
    mightComplete(machine, frame, exception.basis);

  for (const ir::Handler& handler : frame.code().handlers) {
    if (!handles(machine, frame, handler, type)) continue;
    frame.registers[handler.exception.index] = exception;
    frame.at = handler.target;
    return;
  }
  for (const Path& path : frame.waiting)
    exception = machine.runtime.restingOn(exception, path.isWaived ? Basis() : path.basis);
  if (goesOn) rehearseWaiting(machine, frame, stop);
  throw jvm::Thrown{exception};
}

}  // namespace

Value runMethod(Machine& machine, const Method& method, Value self, std::span<const Value> values,
                const Arguments& incoming) {
  jvm::Runtime& runtime = machine.runtime;
  const Basis control = runtime.control;
  Routine& routine = routineOf(machine, method);
  Frame frame{routine, incoming, std::vector<Value>(routine.code.registers + 1),
              0,       control,  control};
  runtime.spend(frame.registers.size() / 16, incoming.site.location);
  frame.registers[0] = self;
  std::ranges::copy(values.first(std::min(values.size(), method.parameters.size())),
                    frame.registers.begin() + 1);

  const Activation activation(machine, frame);
  try {
    runUntil(machine, frame, routine.code.end());
  } catch (const jvm::Thrown&) {
    runtime.control = control;
    throw;
  }
  // It has grown if another answer would have left the method by an exception.
  runtime.control = frame.inherited;
  return frame.registers.back();
}

void runUntil(Machine& machine, Frame& frame, Label stop, std::optional<Label> home) {
  while (frame.at < stop && frame.at != home) {
    std::optional<Value> exception;
    try {
      step(machine, frame);
    } catch (const jvm::Thrown& thrown) {
      exception = thrown.exception;
    }
    if (exception) unwind(machine, frame, *exception, stop);
    if (!frame.waiting.empty() && frame.waiting.front().at <= frame.at)
      meetWaiting(machine, frame, stop);
  }
}

const Outlook& outlookOf(Machine& machine, const Frame& frame) {
  std::optional<Outlook>& outlook = frame.routine.outlook;
  if (!outlook) outlook = machine.work.outlookOf(frame.code());
  return *outlook;
}

bool handles(Machine& machine, const Frame& frame, const ir::Handler& handler, ClassId exception) {
  if (frame.at < handler.begin || frame.at >= handler.end) return false;
  const bool isVague = !exception || machine.classes.unknownAncestor(exception);
  return handler.types.empty() || std::ranges::any_of(handler.types, [&](const Type& caught) {
           if (!caught.base) return false;
           const std::string& name = machine.classes[caught.base].name;
           return machine.classes.inherits(exception, name) ||
                  (isVague && isOneOf(name, {"java.lang.Exception", "java.lang.Throwable"}));
         });
}

bool isCaught(Machine& machine, ClassId exception) {
  return std::ranges::any_of(machine.frames, [&](const Frame* frame) {
    return std::ranges::any_of(frame->code().handlers, [&](const ir::Handler& handler) {
      return !handler.types.empty() && handles(machine, *frame, handler, exception);
    });
  });
}

}  // namespace joblens::exec
