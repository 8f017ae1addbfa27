#pragma once

// The way into this folder, and the outermost model that the interpreter calls. It finds a call's
// handler in the tables of methods.h. Rehearsed code leaves no trace in it.

#include <memory>
#include <vector>

#include "models/flink/job.h"
#include "models/library.h"

namespace joblens::flink {

class Session;

// The DataStream API and ClosureCleaner. Any other call goes on to the library.
class Api final : public jvm::Model {
 public:
  Api(jvm::Runtime& runtime, library::Library& library);
  ~Api() override;

  jvm::Value call(const jvm::Call& call) override;
  jvm::Value staticField(jvm::ClassId owner, std::string_view name, Location location) override;
  void mention(jvm::ClassId type, Location location) override;
  jvm::Iteration iterate(jvm::Value iterable, Location location) override;

  bool isHandleClass(jvm::ClassId type) override;
  jvm::Value handleFor(jvm::Value unknown, jvm::ClassId type, Location location) override;
  jvm::Value receiverFor(jvm::Value unknown, std::string_view method, Location location) override;
  std::optional<jvm::Value> testClass(jvm::Value value, jvm::ClassId type,
                                      Location location) override;
  jvm::JobRole roleOf(jvm::ClassId owner, std::string_view method) override;

  bool hasEnvironment() const;
  // Call it when the program has ended. Gives a job for each execute(), one for operators that
  // reached none, and one with no vertices for a program that only used ClosureCleaner. Each takes
  // the runtime's failure and certainty as they were at its end. Diagnostics about a job get its
  // index in this list. The caller sets `entry`.
  std::vector<Job> finish();

 private:
  std::unique_ptr<Session> session_;
};

}  // namespace joblens::flink
