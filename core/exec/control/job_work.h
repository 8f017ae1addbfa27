#pragma once

// What code has to do with a job, going by the calls that it could reach. This finds a project's
// entries, and the sides of branches that are worth testing for a usage check. It never decides
// what rests on an assumption: rehearsals do.

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "ir/bodies.h"
#include "runtime/runtime.h"

namespace joblens::exec {

struct Work {
  jvm::JobRole role;
  // The input's methods that it calls itself.
  std::vector<const jvm::Method*> callees;
};

// What may lie ahead of each instruction of a method.
struct Outlook {
  std::vector<bool> executesJob;
  // As opposed to throwing or ending the program.
  std::vector<bool> returns;
  // The last instruction of the innermost loop around it, or 0.
  std::vector<ir::Label> loopEnd;
};

class JobWork {
 public:
  JobWork(jvm::Runtime& runtime, ir::Bodies& bodies) : runtime_(runtime), bodies_(bodies) {}

  const Work& of(const jvm::Method& method);
  Outlook outlookOf(const ir::Code& code);

 private:
  jvm::JobRole roleOf(const ir::Instruction& instruction, std::vector<const jvm::Method*>& callees);
  jvm::JobRole roleOfCall(const ir::MethodCall& call, std::vector<const jvm::Method*>& callees);
  bool isHandle(const jvm::Type& type);

  jvm::Runtime& runtime_;
  ir::Bodies& bodies_;
  std::unordered_map<const jvm::Method*, Work> known_;
  // By supertype, the classes that the code seen so far creates.
  std::unordered_map<jvm::ClassId, std::unordered_set<jvm::ClassId>> subclasses_;
  size_t depth_ = 0;
};

}  // namespace joblens::exec
