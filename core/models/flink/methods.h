#pragma once

// The API's tables of methods, one file for each area.

#include <span>

#include "models/flink/step.h"
#include "models/registry.h"

namespace joblens::flink {

using models::Effect;
using Method = models::RowOf<Step>;
using StaticMethod = models::OwnedRowOf<Step>;
using MethodTable = models::TableOf<Step>;
using Area = models::AreaOf<Step>;

extern const Area kEnvironmentArea;
extern const Area kExecutionArea;
extern const Area kSourceArea;
extern const Area kStreamArea;
extern const Area kSettingArea;
extern const Area kSinkArea;
extern const Area kConnectedArea;
extern const Area kWindowArea;
extern const Area kWindowPartArea;
extern const Area kPatternArea;
extern const Area kIterationArea;
extern const Area kOperatorArea;
extern const Area kCleanerArea;
extern const Area kTypeArea;
extern const Area kAggregatorArea;

inline Value returnReceiver(Step& step) { return step.call.receiver; }
inline Value returnEnvironment(Step& step) { return step.environment().object; }
// The TypeInformation of the receiver's first or second stream.
Value returnType(Step& step);
Value returnSecondType(Step& step);
// Cleans the argument, for the operator that the receiver is describing.
inline Value cleanForOperator(Step& step) {
  const Shipment function = step.clean(0);
  step.changeReceiver().pending.push_back(function);
  return step.call.receiver;
}

// Whether a method of this name can shape or configure a job, when called on a stream or an
// environment.
bool worksOnJob(std::string_view method);

// Shared between areas.
Value transformWithOwnOperator(Step& step);
// setChainingStrategy on a user's operator or factory. False for any other call.
bool setOperatorStrategy(jvm::Runtime& runtime, const jvm::Call& call);
// ObjectOutputStream.writeObject in the code that builds the job. False for any other call.
bool writeToObjectStream(Session& session, const jvm::Call& call);
std::optional<Strategy> parseStrategy(std::string_view name);
// The toString() of global windows that fire when their input ends.
inline constexpr std::string_view kEndOfStreamWindows = "GlobalWindows(trigger=EndOfStreamTrigger)";
Value builtInAssigner(Step& step, std::string_view simpleName);
Value endOfStreamAssigner(Step& step);
// Rejects a trigger that the receiver's window assigner cannot use.
void checkTrigger(Step& step, Value trigger);
// A call on the Configuration that getConfiguration() gave, which is the environment's own.
Value readLiveConfiguration(Session& session, const Environment& environment, jvm::Call call);
Value changeLiveConfiguration(Session& session, Environment& environment, const jvm::Call& call);
// enableAsyncState() on a keyed stream or an interval join.
Value enableAsyncState(Step& step);
// For an operator that has no async state: what Flink objects to if its input asks for it.
std::optional<Rejection> asyncStateRefusal(const Step& step, Stream input, bool isFactory);
void demandAsyncState(const Step& step, Stream input, bool isFactory);
// Adds a job for the stream's environment, as execute() does.
void executeNow(Step& step, Value jobName);

// Narrows the releases that fit the program, and reports a call that this release lacks.
void checkAvailability(jvm::Runtime& runtime, const jvm::Call& call);

}  // namespace joblens::flink
