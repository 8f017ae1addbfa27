// Calls that only some releases have.
#include <algorithm>

#include "base/text.h"
#include "models/flink/methods.h"
#include "models/unmodelled/signatures.h"

namespace joblens::flink {
namespace {

struct Replacement {
  std::string_view removed;
  std::string_view successor;
};

constexpr Replacement kReplacements[] = {
    {"timeWindow", "window(TumblingEventTimeWindows.of(Duration))"},
    {"timeWindowAll", "windowAll(TumblingEventTimeWindows.of(Duration))"},
    {"keyBy", "keyBy(KeySelector)"},
    {"partitionCustom", "partitionCustom(Partitioner, KeySelector)"},
    {"setStreamTimeCharacteristic",
     "WatermarkStrategy, and an event-time or processing-time window assigner"},
    {"assignTimestampsAndWatermarks", "assignTimestampsAndWatermarks(WatermarkStrategy)"},
    {"readTextFile", "fromSource(FileSource)"},
    {"writeAsText", "sinkTo(FileSink)"},
    {"writeAsCsv", "sinkTo(FileSink)"},
    {"sinkTo", "sinkTo(org.apache.flink.api.connector.sink2.Sink)"},
    {"process", "process(KeyedProcessFunction)"},
    {"apply", "reduce(ReduceFunction, WindowFunction)"},
    {"with", "apply"},
    {"iterate", "flink-ml-iteration"},
    {"setStateBackend", "state.backend.type"},
    {"setRestartStrategy", "restart-strategy.type"},
    {"setNumberOfExecutionRetries", "restart-strategy.fixed-delay.attempts"},
    {"setCheckpointStorage", "execution.checkpointing.dir"},
    {"enableExternalizedCheckpoints", "setExternalizedCheckpointRetention"},
    {"setExternalizedCheckpointCleanup", "setExternalizedCheckpointRetention"},
    {"setFailOnCheckpointingErrors", "setTolerableCheckpointFailureNumber"},
    {"setAlignmentTimeout", "setAlignedCheckpointTimeout"},
    {"enableCheckpointing", "enableCheckpointing(long)"},
    {"registerType", "pipeline.serialization-config"},
    {"registerKryoType", "pipeline.serialization-config"},
    {"registerPojoType", "pipeline.serialization-config"},
    {"registerTypeWithKryoSerializer", "pipeline.serialization-config"},
    {"addDefaultKryoSerializer", "pipeline.serialization-config"},
    {"disableGenericTypes", "pipeline.generic-types"},
    {"enableForceKryo", "pipeline.force-kryo"},
    {"enableForceAvro", "pipeline.force-avro"},
    {"collect", "DataStream.executeAndCollect"},
    {"select", "select(OutputTag, PatternTimeoutFunction, PatternSelectFunction)"},
    {"flatSelect", "flatSelect(OutputTag, PatternFlatTimeoutFunction, PatternFlatSelectFunction)"},
};

Message describeAbsence(jvm::Runtime& runtime, const jvm::Call& call, ReleaseSet present) {
  const MessageArgument name{"call", call.kind == jvm::CallKind::Constructor
                                         ? runtime.classes.simpleName(call.owner)
                                         : call.name};
  const MessageArgument current{"release", runtime.release.name};
  const auto hasIt = [&](const Release& release) { return (release.bit & present) != 0; };
  const Release& first = *std::ranges::find_if(releases(), hasIt);
  if (first.bit > runtime.release.bit)
    return Message("api.too-new", {name, current, {"first", first.name}});
  const auto* known = std::ranges::find(kReplacements, call.name, &Replacement::removed);
  const bool takesTime = std::ranges::any_of(call.arguments, [&](Value argument) {
    const jvm::ClassId type = runtime.heap.classOf(argument);
    return type && runtime.classes.simpleName(type) == "Time";
  });
  if (known == std::end(kReplacements) && !takesTime) return Message("api.gone", {name, current});
  const std::string successor = known != std::end(kReplacements)
                                    ? std::string(known->successor)
                                    : concat({call.name, "(java.time.Duration)"});
  return Message("api.removed", {name, current, {"replacement", successor}});
}

}  // namespace

void checkAvailability(jvm::Runtime& runtime, const jvm::Call& call) {
  if (!call.owner || runtime.isRehearsing()) return;
  const jvm::Methods& overloads = runtime.classes.libraryMethods(call.owner, call.name);
  const auto isEverywhere = [](const jvm::Method* method) {
    return method->releases == kEveryRelease;
  };
  if (std::ranges::all_of(overloads, isEverywhere)) return;
  ReleaseSet fitting = 0;
  ReleaseSet named = 0;
  for (const jvm::Method* method : overloads) {
    named |= method->releases;
    if (library::accepts(runtime, *method, call)) fitting |= method->releases;
  }
  const ReleaseSet present = fitting != 0 ? fitting : named;
  if ((runtime.fittingReleases & present) != 0) runtime.fittingReleases &= present;
  if ((present & runtime.release.bit) == 0)
    runtime.diagnostics.add(Severity::Warning, describeAbsence(runtime, call, present),
                            call.site.location);
}

}  // namespace joblens::flink
