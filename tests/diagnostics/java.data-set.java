// The job uses the DataSet API, which Joblens does not model. Port it to the DataStream API in
// BATCH mode, as Flink 2 requires.
ExecutionEnvironment batch = ExecutionEnvironment.getExecutionEnvironment();
batch.fromElements(1, 2).print();
