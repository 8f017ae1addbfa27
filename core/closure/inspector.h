// The way into this folder. The models of Flink's API hand each user function to the Inspector at
// the point where Flink would clean or serialize it. Only cleaning at the job's real level changes
// the heap.
#pragma once

#include <functional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "closure/cleaner.h"
#include "closure/hazards.h"
#include "closure/serialization/capture.h"

namespace joblens::closure {

using FunctionId = Id<struct FunctionTag>;

// A value on its way into Flink.
struct Use {
  jvm::Value value;
  // The API call, such as "map".
  std::string_view call;
  // The call, whose line a stack trace shows, and the argument.
  Location callLocation;
  Location argumentLocation;
};

// Every way in which Flink cleans or serializes the user's objects. Each adds its diagnostics and
// raises what Flink throws. A value with no user code in it and no fault, such as a built-in window
// assigner, is not listed, and gives no ID. Nor is anything in a rehearsal, which only learns that
// it would have touched the job.
class Inspector {
 public:
  explicit Inspector(jvm::Runtime& runtime);

  // StreamExecutionEnvironment.clean: cleans unless the level is NONE, then ensures
  // serializability.
  FunctionId cleanInEnvironment(const Use& use, Level level);
  // ClosureCleaner.clean and ClosureCleaner.ensureSerializable.
  FunctionId clean(const Use& use, Level level, bool checkSerializable);
  FunctionId ensureSerializable(const Use& use);
  // The Scala API's cleaner, which nulls nothing in the lambdas of Scala 2.12 and later.
  FunctionId checkScalaClosure(const Use& use);
  // Writes it to an ObjectOutputStream, as a test of a function does.
  FunctionId serialize(const Use& use);
  // Lists a value that Flink takes as it is, such as a FLIP-27 source.
  FunctionId keep(const Use& use, Level level);

  // Serializes a listed function as building the job graph does, and warns of what would break on
  // the cluster. Gives the blamed class if that fails. The caller raises the exception, since it
  // depends on the release and the operator, and passes it as `thrown` for the function's verdict.
  std::optional<std::string> ship(FunctionId function, const Failure& thrown);

  const Function& operator[](FunctionId id) const { return functions_[id.index]; }
  // The functions listed since the last call. IDs index this vector, and start again after it.
  std::vector<Function> take();

 private:
  Platform platform() const { return {runtime_.release, runtime_.settings.java}; }
  std::optional<Function> capture(const Use& use, Level level);
  FunctionId inspect(const Use& use, Level level, Treatment treatment);
  void judge(Function& function);
  void judgeShipped(Function& function, const Failure& thrown);
  void settle(Function& function, const std::function<Cleaning(Level)>& tryLevel);
  void relyOn(const jvm::ObjectGraph& graph, const Cleaning& cleaning, Level cleanedAt);
  void doubtRoot(const Use& use, jvm::GraphObject& root);
  FunctionId list(Function function);
  void report(FunctionId id, bool mayBeCaught);
  std::optional<std::string> write(FunctionId id, const Failure& thrown, bool mayBeCaught);
  bool isShippedAlready(const Function& function);
  void warnOfHazards(FunctionId id, const jvm::ObjectGraph& graph, const jvm::Walk& walk);
  void conclude(FunctionId id);
  jvm::ObjectGraph captureUncleaned(const Function& function);

  jvm::Runtime& runtime_;
  jvm::GraphCapturer capturer_;
  HazardFinder hazards_;
  std::vector<Function> functions_;
  // The latest listing of each object.
  std::unordered_map<jvm::ObjectId, FunctionId> listed_;
  // By class, for functions that hold only plain values.
  std::unordered_map<const jvm::GraphClass*, std::shared_ptr<const Verdicts>> flatVerdicts_;
  std::unordered_set<jvm::ClassId> flatShipped_;
  size_t keptObjects_ = 0;
};

}  // namespace joblens::closure
