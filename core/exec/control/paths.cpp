#include "exec/control/paths.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "exec/control/frames.h"
#include "ir/flow.h"
#include "runtime/arithmetic.h"
#include "runtime/rehearsal.h"

namespace joblens::exec {
namespace {

// A loop's skipped rounds are rehearsed until they put nothing more in doubt. One that has not
// settled by then makes its assumption matter.
constexpr size_t kMostRounds = 16;
// Likewise for a recursion.
constexpr ptrdiff_t kMostNestedVisits = 8;
constexpr size_t kStepsPerRehearsal = 16;
// A rehearsal takes as much of the stack as this many levels of an expression.
constexpr size_t kRehearsalWeight = 2;

struct Rehearsed {
  jvm::Effects effects;
  std::vector<Escape> escapes;
  // Where it could have got to. None is left of a side that throws or ends the program.
  std::vector<Path> paths;
  // The registers with which it came back to the branch that it started from.
  std::optional<std::vector<Value>> nextRound;

  bool endsProgram() const { return paths.empty() && escapes.empty() && !nextRound; }
};

// No ID stands for any class.
bool mightHandle(Machine& machine, const Frame& frame, const ir::Handler& handler,
                 ClassId exception) {
  return exception ? handles(machine, frame, handler, exception)
                   : handler.begin <= frame.at && frame.at < handler.end;
}

// Whether a handler would let the program go on to a job, if the frames below `count` had this
// exception thrown at them.
bool isRescued(Machine& machine, ClassId exception, size_t count) {
  for (size_t level = count; level-- > 0;) {
    const Frame& frame = *machine.frames[level];
    for (const ir::Handler& handler : frame.code().handlers) {
      if (!mightHandle(machine, frame, handler, exception)) continue;
      const Outlook& outlook = outlookOf(machine, frame);
      if (outlook.executesJob[handler.target]) return true;
      if (outlook.returns[handler.target]) return !outlook.executesJob[frame.at];
      // A finally block throws it again, and a catch block throws another.
      if (!handler.types.empty()) exception = {};
    }
  }
  return false;
}

// The first handler that it would come to, which may be a finally block or throw again.
std::pair<size_t, const ir::Handler*> findNearestHandler(Machine& machine, ClassId exception,
                                                         size_t count) {
  for (size_t level = count; level-- > 0;) {
    const Frame& frame = *machine.frames[level];
    for (const ir::Handler& handler : frame.code().handlers) {
      if (mightHandle(machine, frame, handler, exception)) return {level, &handler};
    }
  }
  throw InternalFault{"a rescued exception has no handler", {}};
}

Rehearsed rehearse(Machine& machine, Stage stage, const std::function<void()>& action) {
  const size_t firstFrame = stage.firstFrame;
  jvm::Rehearsal rehearsal(machine.runtime);
  machine.stages.push_back(std::move(stage));
  try {
    const DepthGuard guard(machine.depth, limits::kCallDepth, {}, kRehearsalWeight);
    machine.runtime.spend(kStepsPerRehearsal, {});
    action();
  } catch (const jvm::Thrown& thrown) {
    const ClassId type = machine.heap.classOf(thrown.exception);
    if (isRescued(machine, type, firstFrame)) {
      machine.stages.back().escapes.push_back({type, thrown.exception});
    } else if (machine.runtime.exceptionsMatter) {
      machine.runtime.wouldTouchJob();
    }
  } catch (const jvm::ProgramExit& exit) {
    // The ways that were waiting when it ended have not been followed.
    if (exit.control) machine.runtime.wouldTouchJob();
  } catch (const LimitExceeded&) {
    // Code that cannot be run to its end could reach anything.
    machine.runtime.wouldTouchJob();
  }
  Rehearsed rehearsed{rehearsal.end(), std::move(machine.stages.back().escapes)};
  machine.stages.pop_back();
  return rehearsed;
}

Rehearsed rehearsePath(Machine& machine, Frame& frame, Path start, Label stop, bool isSide) {
  Frame stand{frame.routine, frame.incoming, std::move(start.registers), start.at};
  const std::optional<Label> home = isSide ? std::optional(frame.at) : std::nullopt;
  bool hasArrived = false;
  machine.frames.back() = &stand;
  Rehearsed rehearsed =
      rehearse(machine,
               {machine.frames.size() - 1, isSide ? &frame.instruction() : nullptr, frame.registers,
                machine.heap.changeCount()},
               [&] {
                 machine.runtime.spend(stand.registers.size() / 16, {});
                 try {
                   runUntil(machine, stand, stop, home);
                   hasArrived = true;
                 } catch (const jvm::ProgramExit& exit) {
                   if (exit.control != stand.control) throw;
                   rehearseWaiting(machine, stand, stop);
                 } catch (const LimitExceeded&) {
                   // Its assumption matters now. In a loop, each of these would leave more behind.
                   stand.waiting.clear();
                   throw;
                 }
               });
  machine.frames.back() = &frame;

  rehearsed.paths = std::move(stand.waiting);
  if (hasArrived && stand.at == home) {
    rehearsed.nextRound = std::move(stand.registers);
  } else if (hasArrived) {
    rehearsed.paths.push_back({stand.at, std::move(stand.registers)});
  }
  return rehearsed;
}

// True if that is news, as Runtime::isNews has it.
bool mergeRegisters(Machine& machine, std::vector<Value>& own, const std::vector<Value>& other,
                    Basis basis, size_t earlierObjects = 0) {
  machine.runtime.spend(own.size() / 16, {});
  bool isNews = false;
  for (size_t i = 0; i < own.size(); ++i) {
    const Value merged = machine.runtime.either(own[i], other[i], basis);
    isNews |= machine.runtime.isNews(own[i].basis, merged.basis, earlierObjects);
    own[i] = merged;
  }
  return isNews;
}

void updateControl(Machine& machine, Frame& frame) {
  frame.control = frame.inherited;
  for (const Path& path : frame.waiting) {
    if (!path.isWaived) frame.control = machine.merge(frame.control, path.basis);
  }
}

void wait(Machine& machine, Frame& frame, Path path) {
  const auto order = [](const Path& each) { return std::pair(each.at, each.isWaived); };
  const auto place = std::ranges::lower_bound(frame.waiting, order(path), {}, order);
  if (place == frame.waiting.end() || order(*place) != order(path)) {
    frame.waiting.insert(place, std::move(path));
  } else {
    place->basis = machine.merge(place->basis, path.basis);
    mergeRegisters(machine, place->registers, path.registers, place->basis);
  }
  updateControl(machine, frame);
}

void throwBelow(Machine& machine, const Escape& escape, Basis basis, size_t count) {
  if (!isRescued(machine, escape.type, count)) {
    if (machine.runtime.exceptionsMatter) machine.runtime.assumptions.rely(basis);
    return;
  }
  const auto [level, handler] = findNearestHandler(machine, escape.type, count);
  if (!machine.stages.empty() && level < machine.stages.back().firstFrame) {
    machine.stages.back().escapes.push_back(escape);
    return;
  }
  Frame& rescuer = *machine.frames[level];
  Path path{handler->target, rescuer.registers, basis};
  path.registers[handler->exception.index] =
      escape.exception.isNull()
          ? machine.heap.unknown({"exception", rescuer.location(), escape.type}, basis)
          : escape.exception;
  wait(machine, rescuer, std::move(path));
  for (Frame* above : std::span(machine.frames).subspan(level + 1)) {
    above->inherited = machine.merge(above->inherited, basis);
    updateControl(machine, *above);
  }
}

// Lets all that a rehearsed path did rest on `basis`.
bool adopt(Machine& machine, Frame& frame, Rehearsed rehearsed, Basis basis) {
  // Where the other side ends the program, it has no other job to offer.
  if (rehearsed.endsProgram() && !rehearsed.effects.touchesJob) return false;
  bool isNews = jvm::doubt(machine.runtime, rehearsed.effects, basis);
  for (Path& path : rehearsed.paths)
    wait(machine, frame, {path.at, std::move(path.registers), basis});
  for (const Escape& escape : rehearsed.escapes)
    throwBelow(machine, escape, basis, machine.frames.size() - 1);
  if (rehearsed.nextRound)
    isNews |= mergeRegisters(machine, frame.registers, *rehearsed.nextRound, basis,
                             rehearsed.effects.earlierObjects);
  return isNews;
}

// Whether the side only leaves the method, where the other would have run the job.
bool onlyLeaves(Machine& machine, const Frame& frame, const Rehearsed& side, Label other) {
  return !side.effects.touchesJob && !side.nextRound && side.escapes.empty() &&
         std::ranges::all_of(side.paths,
                             [&](const Path& path) { return path.at == frame.code().end(); }) &&
         (side.paths.empty() || outlookOf(machine, frame).executesJob[other]);
}

// Whether a rehearsal of this very branch is running, and has seen all that another would show: it
// has written nothing since, and the parameters are those that it had, or in doubt.
bool repeatsRehearsal(const Machine& machine, const Frame& frame) {
  const auto outer = std::ranges::find(machine.stages.rbegin(), machine.stages.rend(),
                                       &frame.instruction(), &Stage::branch);
  if (outer == machine.stages.rend() || outer->changeCount != machine.heap.changeCount())
    return false;
  const size_t count = frame.routine.method.parameters.size() + 1;
  return std::ranges::equal(std::span(frame.registers).first(count), outer->registers.first(count),
                            [&](Value own, Value earlier) {
                              return jvm::isSameValue(machine.heap, own, earlier) ||
                                     (own.basis && earlier.basis && !own.isObject());
                            });
}

bool missesJob(Machine& machine, const Frame& frame, Label side, Label other) {
  const Outlook& outlook = outlookOf(machine, frame);
  return outlook.executesJob[other] && !outlook.executesJob[side];
}

// Whether the method could run the job after an exception here.
bool mayRecover(Machine& machine, const Frame& frame) {
  return std::ranges::any_of(frame.code().handlers, [&](const ir::Handler& handler) {
    return handler.begin <= frame.at && frame.at < handler.end &&
           outlookOf(machine, frame).executesJob[handler.target];
  });
}

}  // namespace

Label meetingPointOf(Frame& frame, Label one, Label other) {
  const auto [known, isNew] = frame.routine.meetingPoints.try_emplace(std::minmax(one, other));
  if (isNew) known->second = ir::meetingPoint(frame.code(), one, other);
  return known->second;
}

bool givesUp(Machine& machine, Frame& frame, Label side, Label other) {
  const Outlook& outlook = outlookOf(machine, frame);
  const bool isInLoop = outlook.loopEnd[frame.at] != 0;
  if (outlook.returns[side] && (isInLoop || !missesJob(machine, frame, side, other))) return false;
  if (outlook.executesJob[side]) return false;
  const Rehearsed rehearsed =
      rehearsePath(machine, frame, {side, frame.registers}, frame.code().end(), true);
  return onlyLeaves(machine, frame, rehearsed, other);
}

void skipSide(Machine& machine, Frame& frame, Label taken, Label other, Basis basis,
              ir::Register flipped) {
  if (!basis || taken == other) return;
  const auto start = [&] {
    Path path{other, frame.registers, basis};
    if (flipped) {
      const auto& branch = *frame.instruction().as<ir::Branch>();
      path.registers[flipped.index] = Value::ofBoolean((other == branch.first) == branch.expected);
    }
    return path;
  };
  const bool isLeaving = outlookOf(machine, frame).loopEnd[frame.at] == 0 &&
                         missesJob(machine, frame, other, taken) && !mayRecover(machine, frame);
  const Label stop = isLeaving ? frame.code().end() : meetingPointOf(frame, taken, other);
  if (other >= stop) return wait(machine, frame, start());
  if (repeatsRehearsal(machine, frame)) return;
  if (std::ranges::count(machine.stages, &frame.instruction(), &Stage::branch) >= kMostNestedVisits)
    return machine.runtime.assumptions.rely(basis);

  const size_t earlierObjects = machine.heap.size();
  for (size_t round = 0; round < kMostRounds; ++round) {
    Rehearsed rehearsed = rehearsePath(machine, frame, start(), stop, true);
    rehearsed.effects.earlierObjects = earlierObjects;
    // In a rehearsal no job is run, so no way is the one that runs it.
    if (!machine.runtime.isRehearsing() && onlyLeaves(machine, frame, rehearsed, taken)) {
      for (Path& path : rehearsed.paths)
        wait(machine, frame, {path.at, std::move(path.registers), basis, true});
      return;
    }
    const bool goesRound = rehearsed.nextRound.has_value();
    if (!adopt(machine, frame, std::move(rehearsed), basis) || !goesRound) return;
  }
  machine.runtime.assumptions.rely(basis);
}

void mightComplete(Machine& machine, Frame& frame, Basis basis) {
  Path path{frame.at + 1, frame.registers, machine.plain(basis)};
  if (const ir::Register result = frame.instruction().result)
    path.registers[result.index] = machine.heap.unknown({.location = frame.location()}, basis);
  wait(machine, frame, std::move(path));
}

void mightThrow(Machine& machine, ClassId exception, Basis basis) {
  if (basis) throwBelow(machine, {exception}, machine.plain(basis), machine.frames.size());
}

void rehearseWaiting(Machine& machine, Frame& frame, Label stop) {
  while (!frame.waiting.empty() && frame.waiting.front().at < stop) {
    Path path = std::move(frame.waiting.front());
    frame.waiting.erase(frame.waiting.begin());
    const Basis basis = path.basis;
    adopt(machine, frame, rehearsePath(machine, frame, std::move(path), stop, false), basis);
  }
  updateControl(machine, frame);
}

void meetWaiting(Machine& machine, Frame& frame, Label stop) {
  rehearseWaiting(machine, frame, std::min(frame.at, stop));
  for (auto path = frame.waiting.begin(); path != frame.waiting.end() && path->at <= frame.at;) {
    // A rehearsal that has gone past its stop leaves the paths between to its owner.
    if (path->at < frame.at) {
      ++path;
      continue;
    }
    mergeRegisters(machine, frame.registers, path->registers, path->basis);
    // The caller may go on to a job that the other way would have had to itself.
    if (path->isWaived)
      machine.runtime.jobGuard = machine.merge(machine.runtime.jobGuard, path->basis);
    path = frame.waiting.erase(path);
  }
  updateControl(machine, frame);
}

bool mightDo(Machine& machine, Basis basis, const std::function<void()>& action,
             size_t earlierObjects) {
  basis = machine.plain(basis);
  if (!basis) return false;
  Rehearsed rehearsed = rehearse(machine, {machine.frames.size()}, action);
  rehearsed.effects.earlierObjects = earlierObjects;
  for (const Escape& escape : rehearsed.escapes)
    throwBelow(machine, escape, basis, machine.frames.size());
  return jvm::doubt(machine.runtime, rehearsed.effects, basis);
}

}  // namespace joblens::exec
