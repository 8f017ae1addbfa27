// A stream's sink methods. A Sink V2 grows its operators later, in sink_expansion.cpp.
#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/connectors/connectors.h"
#include "models/flink/graph/sink_expansion.h"
#include "models/flink/methods.h"

namespace joblens::flink {
namespace {

Stream createLegacySink(Step& step, OperatorSpec spec) {
  const Stream stream = step.addOperator({step.self.first}, std::move(spec));
  step.session[stream.id].namePrefix = "Sink: ";
  step.session[stream.id].node.role = chaining::Role::Sink;
  return stream;
}

Value wrapSink(Step& step, Stream stream) { return step.wrapOperator(stream, "DataStreamSink"); }

Value addBuiltInSink(Step& step) {
  return wrapSink(step, createLegacySink(step, {std::string(step.text)}));
}

Value addSinkFunction(Step& step) {
  step.requireObject(0);
  State state = legacySinkState(step.runtime, step[0]);
  if (state == State::No && step.self.first.isKeyed)
    state = stateOfFunction(step.runtime, step[0], true);
  return wrapSink(step, createLegacySink(step, {"Unnamed", {step.clean(0)}, state}));
}

Value addOutputFormat(Step& step) {
  return wrapSink(step, createLegacySink(step, {"Unnamed", {step.clean(0)}}));
}

Value addSocketSink(Step& step) {
  const Stream stream = createLegacySink(step, {"Unnamed", {step.clean(2)}});
  step.fixParallelismAtOne(stream);
  return wrapSink(step, stream);
}

Value addSinkV2(Step& step) {
  step.requireObject(0);
  Environment& environment = step.environment();
  const Stream stream =
      step.create(environment, Shape::SinkV2, {step.self.first}, {"Sink", {step.keep(0)}});
  environment.roots.push_back(stream.id);
  auto details =
      std::make_unique<SinkDetails>(SinkDetails{step[0], step.self.first, step.call.site});
  if (const Handle* hashes = handleOf(step.runtime, step[1])) {
    step.runtime.rely(step[1]);
    details->uidHashes = hashes->uidHashes;
  }
  step.session[stream.id].sink = std::move(details);
  return wrapSink(step, stream);
}

Value describeUidHashes(Step& step) {
  return createHandle(step.runtime, step.text,
                      {.kind = HandleKind::UidHashes, .uidHashes = step.self.uidHashes},
                      step.location());
}

// The row's text names the part.
Value setPartUidHash(Step& step) {
  const auto hash = step.chosen(toLower(step.string(0)));
  step.changeReceiver().uidHashes.emplace_back(step.text, hash);
  return step.call.receiver;
}

Value addGlobalCommitter(Step& step) {
  step.self.first = step.stream(0);
  if (step.has(traits::kGlobalCommitterHasPlaceholder)) step.session.skipNumbers(1);
  const Stream gathered = step.partition(step.self.first, step.intrinsic(Partitioner::Global));
  step.forceNonParallel(step.addOperator(
      {gathered}, {std::string(kGlobalCommitterName), {step.keep(1), step.keep(2)}, State::Yes}));
  return {};
}

Value addCollectSink(Step& step) {
  const Stream stream = createLegacySink(step, {"Data stream collect sink", {}, State::Yes});
  step.fixParallelismAtOne(stream);
  chaining::StreamNode& node = step.session[stream.id].node;
  if (step.has(traits::kCollectSinkHasUid))
    node.uid = step.intrinsic("dataStreamCollect_" + std::to_string(node.number));
  return step.opaqueObject("org.apache.flink.util.CloseableIterator");
}

Value executeAndCollect(Step& step) {
  const bool isStatic = step.call.kind == jvm::CallKind::Static;
  if (isStatic) step.self.first = step.stream(0);
  const Value iterator = addCollectSink(step);
  const Value given = step[isStatic ? step.size() - 1 : 0];
  executeNow(step, given.isString() ? given : step.runtime.heap.string(std::string(step.text)));
  const bool hasLimit = step[step.size() - 1].isIntegral();
  return hasLimit ? step.opaqueObject("java.util.ArrayList") : iterator;
}

Value collectIntoList(Step& step) {
  executeAndCollect(step);
  return step.opaqueObject("java.util.ArrayList");
}

constexpr Method kSinkMethods[] = {
    {"print", addBuiltInSink, "Print to Std. Out"},
    {"printToErr", addBuiltInSink, "Print to Std. Err"},
    {"addSink", addSinkFunction},
    {"sinkTo", addSinkV2},
    {"writeAsText writeAsCsv", addBuiltInSink, "Unnamed"},
    {"writeUsingOutputFormat", addOutputFormat},
    {"writeToSocket", addSocketSink},
    {"collectAsync", addCollectSink},
    {"executeAndCollect", executeAndCollect, "DataStream Collect"},
};

constexpr Method kUidHashMethods[] = {
    {"setWriterUidHash", setPartUidHash, kWriterName},
    {"setCommitterUidHash", setPartUidHash, kCommitterName},
    {"setGlobalCommitterUidHash", setPartUidHash, kGlobalCommitterName},
    {"build", describeUidHashes,
     "org.apache.flink.streaming.api.datastream.CustomSinkOperatorUidHashes", Effect::Neutral},
};

constexpr MethodTable kSinkTables[] = {{HandleKind::Stream, kSinkMethods},
                                       {HandleKind::UidHashes, kUidHashMethods}};

constexpr StaticMethod kSinkStatics[] = {
    {"streaming.api.datastream.CustomSinkOperatorUidHashes",
     {"builder", describeUidHashes,
      "org.apache.flink.streaming.api.datastream.CustomSinkOperatorUidHashes$"
      "SinkOperatorUidHashesBuilder",
      Effect::Neutral}},
    {"streaming.api.connector.sink2.StandardSinkTopologies",
     {"addGlobalCommitter", addGlobalCommitter}},
    {"streaming.api.datastream.DataStreamUtils",
     {"collect", executeAndCollect, "Data Stream Collect"}},
    {"streaming.api.datastream.DataStreamUtils",
     {"collectBoundedStream collectUnboundedStream", collectIntoList, "Data Stream Collect"}},
};

}  // namespace

const Area kSinkArea{kSinkTables, kSinkStatics};

}  // namespace joblens::flink
