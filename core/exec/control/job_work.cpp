#include "exec/control/job_work.h"

#include <algorithm>

#include "base/limits.h"
#include "ir/flow.h"

namespace joblens::exec {
namespace {

void addRole(jvm::JobRole& role, const jvm::JobRole& more) {
  role.shapes |= more.shapes;
  role.usesHandle |= more.usesHandle;
  role.executes |= more.executes;
}

std::vector<bool> findReturning(const ir::Code& code, const std::vector<bool>& exits) {
  std::vector<bool> returns(code.end() + 1);
  for (ir::Label at = 0; at < code.end(); ++at)
    returns[at] = code.instructions[at].as<ir::Return>() != nullptr;
  return ir::reaching(code, std::move(returns), exits);
}

std::vector<ir::Label> findLoopEnds(const ir::Code& code) {
  std::vector<ir::Label> ends(code.end() + 1);
  // The first and last instructions of the loops around the place, the innermost last.
  std::vector<std::pair<ir::Label, ir::Label>> loops;
  for (ir::Label at = code.end(); at-- > 0;) {
    while (!loops.empty() && loops.back().first > at) loops.pop_back();
    const auto* jump = code.instructions[at].as<ir::Jump>();
    if (jump != nullptr && jump->target <= at) loops.emplace_back(jump->target, at);
    if (!loops.empty()) ends[at] = loops.back().second;
  }
  return ends;
}

}  // namespace

const Work& JobWork::of(const jvm::Method& method) {
  static const Work kTooDeep{{.shapes = true}};
  if (depth_ >= limits::kNesting.most && !known_.contains(&method)) return kTooDeep;
  const DepthGuard guard(depth_, limits::kNesting, method.location);
  // A recursive method finds its own entry, as yet incomplete.
  const auto [known, isNew] = known_.try_emplace(&method);
  Work& work = known->second;
  if (!isNew || !bodies_.hasCode(&method) || runtime_.classes[method.owner].isDependency)
    return work;

  const ir::Code& code = bodies_.of(method);
  std::vector<bool> exits(code.end() + 1);
  bool mayNotReturn = false;
  for (ir::Label at = 0; at < code.end(); ++at) {
    const jvm::JobRole role = roleOf(code.instructions[at], work.callees);
    addRole(work.role, role);
    exits[at] = role.neverReturns;
    mayNotReturn |= role.neverReturns || code.instructions[at].as<ir::Throw>() != nullptr;
  }
  work.role.neverReturns = mayNotReturn && code.handlers.empty() && !findReturning(code, exits)[0];
  return work;
}

Outlook JobWork::outlookOf(const ir::Code& code) {
  std::vector<bool> executes(code.end() + 1);
  std::vector<bool> exits(code.end() + 1);
  std::vector<const jvm::Method*> callees;
  for (ir::Label at = 0; at < code.end(); ++at) {
    const jvm::JobRole role = roleOf(code.instructions[at], callees);
    executes[at] = role.executes;
    exits[at] = role.neverReturns;
  }
  return {ir::reaching(code, std::move(executes), exits), findReturning(code, exits),
          findLoopEnds(code)};
}

jvm::JobRole JobWork::roleOf(const ir::Instruction& instruction,
                             std::vector<const jvm::Method*>& callees) {
  if (const auto* invoke = instruction.as<ir::Invoke>()) return roleOfCall(*invoke->call, callees);
  jvm::JobRole role;
  const auto* allocate = instruction.as<ir::Allocate>();
  jvm::Classes& classes = runtime_.classes;
  if (allocate == nullptr || classes[allocate->type].origin != jvm::Origin::User) return role;
  if (classes[allocate->type].kind == jvm::ClassKind::Lambda) {
    addRole(role, of(*classes[allocate->type].methods.front()).role);
    return role;
  }
  for (const jvm::ClassId supertype : classes.ancestors(allocate->type)) {
    if (supertype != allocate->type && classes[supertype].origin == jvm::Origin::User)
      subclasses_[supertype].insert(allocate->type);
  }
  return role;
}

bool JobWork::isHandle(const jvm::Type& type) {
  return type.base && runtime_.model->isHandleClass(type.base);
}

jvm::JobRole JobWork::roleOfCall(const ir::MethodCall& call,
                                 std::vector<const jvm::Method*>& callees) {
  jvm::Classes& classes = runtime_.classes;
  const bool passesHandle =
      std::ranges::any_of(call.argumentTypes, [&](const auto& type) { return isHandle(type); });
  const bool isResolved = call.method != nullptr && classes[call.method->owner].loader != nullptr;
  jvm::Methods targets =
      isResolved ? jvm::Methods{call.method} : classes.userMethods(call.owner, call.name);
  if (targets.empty()) {
    jvm::JobRole role = runtime_.model->roleOf(call.owner, call.name);
    role.shapes |= passesHandle;
    return role;
  }
  if (const auto below = subclasses_.find(call.owner);
      below != subclasses_.end() && call.dispatch == ir::Dispatch::Virtual) {
    for (const jvm::ClassId subclass : below->second) {
      classes.withMembers(subclass);
      std::ranges::copy(classes.ownMethods(subclass, call.name), std::back_inserter(targets));
    }
  }

  jvm::JobRole role{.neverReturns = true};
  for (const jvm::Method* target : targets) {
    callees.push_back(target);
    const jvm::JobRole inside = of(*target).role;
    addRole(role, inside);
    role.neverReturns &= inside.neverReturns;
    // The code that would run is a subclass's, which may not have been seen.
    const jvm::Type& result = classes.signatureOf(*target).returns;
    role.shapes |= target->isAbstract && (passesHandle || isHandle(result) || !result.base);
  }
  return role;
}

}  // namespace joblens::exec
