#pragma once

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

  // For snippets: an environment that the text uses but does not declare, and likewise a stream of
  // the class `type`, whose source is an assumption.
  jvm::Value undeclaredEnvironment(Location location);
  jvm::Value undeclaredStream(std::string_view name, jvm::ClassId type, Location location);

  // `instanceof`, where the answer depends on how the job is launched. Empty for any other test.
  std::optional<jvm::Value> testClass(jvm::Value value, jvm::ClassId type, Location location);

  // Call it when the program has ended. Gives a job for each execute(), one for operators that
  // reached none, and one with no vertices for a program that only used ClosureCleaner. Each takes
  // the runtime's failure and certainty as they were at its end. Diagnostics about a job get its
  // index in this list. The caller sets `entry`.
  std::vector<Job> finish();

 private:
  std::unique_ptr<Session> session_;
};

// Whether a library method of this name can change a job's graph, when called on a stream or an
// environment. It tells whether the side of a branch that was not taken could have mattered.
bool shapesGraph(std::string_view method);
// Whether the class is an environment, a stream of any kind, or a sink's handle.
bool isGraphHandle(jvm::Classes& classes, jvm::ClassId type);

}  // namespace joblens::flink
