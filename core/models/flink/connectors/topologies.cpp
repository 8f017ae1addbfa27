#include "base/text.h"
#include "models/flink/connectors/connectors.h"
#include "models/flink/connectors/table.h"
#include "models/library.h"
#include "models/notes.h"

// The operators that connectors add, made with the calls that the real ones make.
namespace joblens::flink {
namespace {

using jvm::Value;

class StreamCalls {
 public:
  StreamCalls(jvm::Runtime& runtime, const jvm::CallSite& site)
      : runtime_(runtime), site_{site.location, {}, site.whole} {}

  Value send(Value receiver, std::string_view method, std::initializer_list<Value> arguments = {}) {
    return runtime_.model->call({jvm::CallKind::Virtual,
                                 runtime_.heap.classOf(receiver),
                                 method,
                                 receiver,
                                 arguments,
                                 {},
                                 site_});
  }

  Value text(std::string_view content) { return runtime_.heap.string(std::string(content)); }

  Value instance(std::string_view className) {
    return runtime_.heap.create(className, site_.location);
  }

  // Adds an operator that chains wherever it can.
  Value transform(Value input, std::string_view name, Value parallelism, bool isConfigured = true) {
    const Value operation = instance("org.apache.flink.streaming.api.operators.StreamMap");
    runtime_.heap.change(operation.object()).label = kConnectorsOperator;
    const jvm::ClassId strategy =
        runtime_.classes.require("org.apache.flink.streaming.api.operators.ChainingStrategy");
    send(operation, "setChainingStrategy", {runtime_.heap.enumConstant(strategy, "ALWAYS")});
    const Value output = send(
        input, "transform",
        {text(name), instance("org.apache.flink.api.common.typeinfo.TypeInformation"), operation});
    if (isConfigured) return send(output, "setParallelism", {parallelism});
    send(send(output, "getTransformation"), "setParallelism",
         {parallelism, Value::ofBoolean(false)});
    return output;
  }

 private:
  jvm::Runtime& runtime_;
  jvm::CallSite site_;
};

// For a step that changes which operators there are.
library::BuilderStep relyOnStep(jvm::Runtime& runtime, Value builder, std::string_view name) {
  const library::BuilderStep step = library::findBuilderStep(runtime, builder, name);
  runtime.assumptions.rely(step.basis);
  return step;
}

// With compaction switched off by name, placeholders keep the state of a run that had it on.
Value addFileCompaction(jvm::Runtime& runtime, Value sink, Value committables, StreamCalls calls) {
  const bool enabled = relyOnStep(runtime, sink, "enableCompact").isMade;
  if (!enabled && !relyOnStep(runtime, sink, "disableCompact").isMade) return committables;
  const std::string_view suffix = enabled ? "" : "PlaceHolder";
  const Value parallelism = calls.send(committables, "getParallelism");
  Value stream = calls.send(committables, enabled ? "rebalance" : "forward");
  stream = calls.transform(stream, concat({"CompactorCoordinator", suffix}),
                           enabled ? Value::ofInt(1) : parallelism, enabled);
  stream = calls.send(stream, "uid", {calls.text("FileSinkCompactorCoordinator")});
  if (!enabled) stream = calls.send(stream, "forward");
  stream = calls.transform(stream, concat({"CompactorOperator", suffix}), parallelism, false);
  return calls.send(stream, "uid", {calls.text("FileSinkCompactorOperator")});
}

void assumeTopology(jvm::Runtime& runtime, const std::string& className, Message message,
                    Location location) {
  runtime.assumptions.rely(runtime.assumptions.add({.id = "topology:" + className,
                                                    .kind = AssumptionKind::Connector,
                                                    .message = std::move(message),
                                                    .location = location,
                                                    .assumed = "default",
                                                    .choices = {"default"}}));
}

// The note on a builder that holds the stream which it was made from.
constexpr std::string_view kInputNote = "input stream";

Value startBuilder(jvm::Runtime& runtime, const jvm::Call& call, Value input) {
  const Value builder =
      runtime.model->call({jvm::CallKind::Static, call.owner, "builder", {}, {}, {}, call.site});
  if (builder.isObject()) library::writeNote(runtime, builder, kInputNote, input);
  return builder;
}

Value startMappingBuilder(jvm::Runtime& runtime, const jvm::Call& call) {
  StreamCalls calls(runtime, call.site);
  const Value mapped = calls.send(call[0], "map", {call[1]});
  return startBuilder(
      runtime, call, calls.send(mapped, "setParallelism", {calls.send(call[0], "getParallelism")}));
}

Value finishCassandra(jvm::Runtime& runtime, Value builder, Value input, StreamCalls calls) {
  if (relyOnStep(runtime, builder, "enableWriteAheadLog").isMade) {
    const Value parallelism =
        calls.send(calls.send(input, "getExecutionEnvironment"), "getParallelism");
    return calls.transform(input, "Cassandra Sink", parallelism);
  }
  const Value sink = calls.send(
      input, "addSink",
      {calls.instance("org.apache.flink.streaming.connectors.cassandra.CassandraTupleSink")});
  return calls.send(sink, "name", {calls.text("Cassandra Sink")});
}

Value finishIceberg(jvm::Runtime& runtime, Value builder, Value input, StreamCalls calls) {
  const library::BuilderStep parallelism = relyOnStep(runtime, builder, "writeParallelism");
  const Value uidPrefix = relyOnStep(runtime, builder, "uidPrefix").argument;
  runtime.rely(uidPrefix);
  const bool hasPrefix = uidPrefix.isString();
  const std::string prefix = hasPrefix ? runtime.heap.text(uidPrefix) + "-" : "";
  const auto identify = [&](Value stream, std::string_view role) {
    return hasPrefix ? calls.send(stream, "uid", {calls.text(concat({prefix, role}))}) : stream;
  };
  const Value one = Value::ofInt(1);
  Value stream = calls.transform(
      input, prefix + "IcebergStreamWriter",
      parallelism.isMade ? parallelism.argument : calls.send(input, "getParallelism"));
  stream = calls.transform(identify(stream, "writer"), prefix + "IcebergFilesCommitter", one);
  stream = identify(calls.send(stream, "setMaxParallelism", {one}), "committer");
  stream =
      calls.send(stream, "addSink",
                 {calls.instance("org.apache.flink.streaming.api.functions.sink.DiscardingSink")});
  stream = calls.send(stream, "name", {calls.text(prefix + "IcebergSink …")});
  return identify(calls.send(stream, "setParallelism", {one}), "dummysink");
}

}  // namespace

Value runSinkHook(jvm::Runtime& runtime, Value sink, SinkHook hook, Value stream,
                  const jvm::CallSite& site) {
  constexpr std::string_view kMethods[] = {"addPreWriteTopology", "addPreCommitTopology",
                                           "addPostCommitTopology"};
  const jvm::ClassId type = connectorClass(runtime, sink);
  if (sink.isObject() && runtime.invoker != nullptr) {
    if (const auto result =
            runtime.invoker->invoke(sink, kMethods[static_cast<size_t>(hook)], {&stream, 1}))
      return hook == SinkHook::PostCommit ? stream : *result;
  }
  if (runtime.classes.inherits(type, kFirstSinkApi)) {
    const Value arguments[] = {stream, {}, {}};
    runtime.model->call(
        {jvm::CallKind::Static,
         runtime.classes.require(
             "org.apache.flink.streaming.api.connector.sink2.StandardSinkTopologies"),
         "addGlobalCommitter",
         {},
         arguments,
         {},
         site});
    return stream;
  }
  if (implementsAny(runtime.classes, type, "FileSink"))
    return addFileCompaction(runtime, sink, stream, {runtime, site});
  // Kafka's hook only places the committer beside the writer.
  if (!implementsAny(runtime.classes, type, "KafkaSink")) {
    const std::string& name = runtime.classes[type].name;
    assumeTopology(runtime, name, Message("connector.assume-topology", {{"class", name}}),
                   site.location);
  }
  return stream;
}

std::optional<Value> callConnector(jvm::Runtime& runtime, const jvm::Call& call) {
  if (!call.owner) return std::nullopt;
  const std::string& owner = runtime.classes[call.owner].name;
  const bool isCassandra =
      owner.starts_with("org.apache.flink.streaming.connectors.cassandra.CassandraSink");
  if (!isCassandra && !owner.starts_with("org.apache.iceberg.flink.sink.FlinkSink"))
    return std::nullopt;
  if (call.kind == jvm::CallKind::Static) {
    if (isOneOf(call.name, {"addSink", "forRowData"})) return startBuilder(runtime, call, call[0]);
    if (call.name == "builderFor") return startMappingBuilder(runtime, call);
  }
  const Value stream = library::readNote(runtime, call.receiver, kInputNote);
  if (stream.isNull() || !isOneOf(call.name, {"build", "append"})) return std::nullopt;
  runtime.rely(call.receiver);
  if (isCassandra) return finishCassandra(runtime, call.receiver, stream, {runtime, call.site});
  assumeTopology(runtime, "org.apache.iceberg.flink.sink.FlinkSink",
                 Message("connector.assume-iceberg"), call.site.location);
  return finishIceberg(runtime, call.receiver, stream, {runtime, call.site});
}

}  // namespace joblens::flink
