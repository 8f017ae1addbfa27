const COMMON = "org.apache.flink.api.common";
const STREAMING = "org.apache.flink.streaming.api";

/** By package. Flink 2 moved the classes of a package that ends with "?" to its `legacy` child. */
const CLASSES: Record<string, string> = {
  "java.time": "Duration",
  "java.util": "Arrays List Map Optional",
  "java.util.concurrent": "TimeUnit",
  [COMMON]: "RuntimeExecutionMode",
  [`${COMMON}.eventtime`]: "WatermarkStrategy",
  [`${COMMON}.functions`]:
    "AggregateFunction CoGroupFunction JoinFunction MapFunction MapPartitionFunction Partitioner",
  [`${COMMON}.io`]: "DelimitedInputFormat FileOutputFormat GenericInputFormat",
  [`${COMMON}.operators`]: "Order SlotSharingGroup",
  [`${COMMON}.serialization`]: "SimpleStringEncoder SimpleStringSchema",
  [`${COMMON}.state`]: "MapStateDescriptor",
  [`${COMMON}.typeinfo`]: "Types",
  "org.apache.flink.api.connector.sink2":
    "Committer CommitterInitContext Sink SinkWriter SupportsCommitter TwoPhaseCommittingSink WriterInitContext",
  "org.apache.flink.api.connector.source": "Boundedness",
  "org.apache.flink.api.connector.source.lib": "NumberSequenceSource",

  "org.apache.flink.api.java.tuple": "Tuple1 Tuple2",
  "org.apache.flink.cep": "CEP PatternSelectFunction PatternTimeoutFunction",
  "org.apache.flink.cep.functions": "PatternProcessFunction",
  "org.apache.flink.cep.pattern": "Pattern",
  "org.apache.flink.cep.pattern.conditions": "SimpleCondition",
  "org.apache.flink.configuration": "Configuration",
  "org.apache.flink.connector.file.sink": "FileSink",
  "org.apache.flink.connector.file.sink.compactor": "ConcatFileCompactor FileCompactStrategy",
  "org.apache.flink.connector.file.src": "FileSource",
  "org.apache.flink.connector.file.src.reader": "TextLineInputFormat",
  "org.apache.flink.core.fs": "Path",
  "org.apache.flink.core.io": "SimpleVersionedSerializer",
  [STREAMING]: "TimeCharacteristic",
  [`${STREAMING}.connector.sink2`]:
    "CommittableMessage StandardSinkTopologies SupportsPostCommitTopology SupportsPreCommitTopology SupportsPreWriteTopology WithPostCommitTopology WithPreCommitTopology WithPreWriteTopology",
  [`${STREAMING}.datastream`]:
    "AsyncDataStream CustomSinkOperatorUidHashes DataStream DataStreamUtils IterativeStream MultipleConnectedStreams SingleOutputStreamOperator",
  [`${STREAMING}.environment`]: "StreamExecutionEnvironment",
  [`${STREAMING}.functions`]: "KeyedProcessFunction ProcessFunction",
  [`${STREAMING}.functions.async`]: "AsyncFunction ResultFuture",
  [`${STREAMING}.functions.co`]:
    "BroadcastProcessFunction CoFlatMapFunction CoMapFunction CoProcessFunction KeyedBroadcastProcessFunction KeyedCoProcessFunction ProcessJoinFunction",
  [`${STREAMING}.functions.sink?`]: "RichSinkFunction",
  [`${STREAMING}.functions.source`]: "FileProcessingMode",
  [`${STREAMING}.functions.source?`]: "RichParallelSourceFunction SourceFunction",
  [`${STREAMING}.functions.windowing`]:
    "AllWindowFunction ProcessAllWindowFunction ProcessWindowFunction WindowFunction",
  [`${STREAMING}.operators`]:
    "AbstractStreamOperator AbstractStreamOperatorFactory ChainingStrategy OneInputStreamOperator OneInputStreamOperatorFactory StreamMap StreamOperator StreamOperatorParameters TwoInputStreamOperator",
  [`${STREAMING}.operators?`]: "YieldingOperatorFactory",
  [`${STREAMING}.transformations`]: "MultipleInputTransformation",
  [`${STREAMING}.windowing.assigners`]:
    "EventTimeSessionWindows GlobalWindows ProcessingTimeSessionWindows SlidingEventTimeWindows SlidingProcessingTimeWindows TumblingEventTimeWindows TumblingProcessingTimeWindows",
  [`${STREAMING}.windowing.evictors`]: "CountEvictor",
  [`${STREAMING}.windowing.time`]: "Time",
  [`${STREAMING}.windowing.triggers`]: "CountTrigger",
  [`${STREAMING}.windowing.windows`]: "Window",
  "org.apache.flink.streaming.runtime.streamrecord": "StreamRecord",
  "org.apache.flink.streaming.util.retryable": "AsyncRetryStrategies",
  "org.apache.flink.util": "Collector NumberSequenceIterator OutputTag",
};

export function importsFor(words: Set<string>, isLegacy: boolean): string {
  return Object.entries(CLASSES)
    .flatMap(([place, names]) =>
      names
        .split(" ")
        .filter((name) => words.has(name))
        .map((name) => `import ${place.replace("?", isLegacy ? "" : ".legacy")}.${name};\n`),
    )
    .join("");
}
