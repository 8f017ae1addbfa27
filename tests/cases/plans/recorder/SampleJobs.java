import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.MultipleConnectedStreams;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.co.CoMapFunction;
import org.apache.flink.streaming.api.operators.AbstractStreamOperatorFactory;
import org.apache.flink.streaming.api.operators.ChainingStrategy;
import org.apache.flink.streaming.api.operators.StreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.api.transformations.MultipleInputTransformation;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;

/** The jobs whose plans are recorded. They compile on every release, and read and write nothing. */
public class SampleJobs {
  static final String QUERY =
      "INSERT INTO totals SELECT item, SUM(price) FROM orders WHERE note <> '{\"a\": [1]}' GROUP BY item";

  /** For `flink info`. */
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    build(args[0], env);
    env.execute(args[0]);
  }

  static void build(String job, StreamExecutionEnvironment env) throws Exception {
    env.setParallelism(2);
    SampleJobs.class.getDeclaredMethod(job, StreamExecutionEnvironment.class).invoke(null, env);
  }

  static void counts(StreamExecutionEnvironment env) {
    legacySource(env).map(n -> n + 1).keyBy(n -> n % 2).reduce(Long::sum).print();
  }

  static void branches(StreamExecutionEnvironment env) {
    DataStream<Long> parsed = env.fromSequence(1, 3).map(n -> n).name("Parse <b>&\"it\"");
    DataStream<Long> left = parsed.filter(n -> n > 0).name("f(a, b)");
    left.map(n -> n).name("清洗").print().name("first");
    left.print().name("second");
    parsed.map(n -> n).name("Right").rebalance().print().name("third");
  }

  /** Recorded with descriptions that use arrows. */
  static void cascading(StreamExecutionEnvironment env) {
    branches(env);
  }

  static void hiddenBreaks(StreamExecutionEnvironment env) {
    AsyncFunction<Long, Long> echo = (n, result) -> result.complete(Collections.singleton(n));
    AsyncDataStream.orderedWait(legacySource(env), echo, 5, TimeUnit.SECONDS)
        .returns(Types.LONG).setParallelism(1)
        .map(n -> n).name("Wide")
        .map(n -> n).name("NewChain").startNewChain()
        .map(n -> n).name("OwnGroup").slotSharingGroup("heavy")
        .map(n -> n).name("Capped").setMaxParallelism(16).disableChaining()
        .print();
  }

  static void twoInputs(StreamExecutionEnvironment env) {
    DataStream<Long> united = env.fromSequence(1, 3).union(env.fromSequence(4, 6).rescale());
    united.map(n -> n).name("United")
        .connect(legacySource(env).broadcast())
        .map(new CoMapFunction<Long, Long, Long>() {
          public Long map1(Long n) { return n; }
          public Long map2(Long n) { return n; }
        })
        .shuffle().map(n -> n).name("Shuffled")
        .partitionCustom((Long key, int count) -> 0, n -> n).map(n -> n).name("Placed")
        .global().print();
  }

  static void chainedSources(StreamExecutionEnvironment env) {
    AbstractStreamOperatorFactory<Long> factory = new NeverStarted();
    factory.setChainingStrategy(ChainingStrategy.HEAD_WITH_SOURCES);
    MultipleInputTransformation<Long> merge =
        new MultipleInputTransformation<>("Merge", factory, Types.LONG, 2);
    merge.addInput(env.fromSequence(1, 3).name("Left").getTransformation());
    merge.addInput(env.fromSequence(4, 6).name("Right").getTransformation());
    new MultipleConnectedStreams(env).transform(merge).print();
  }

  static void batch(StreamExecutionEnvironment env) {
    env.setRuntimeMode(RuntimeExecutionMode.BATCH);
    env.fromSequence(1, 3).map(n -> n).keyBy(n -> n % 2).reduce(Long::sum).print();
  }

  static void unfinished(StreamExecutionEnvironment env) {
    env.setRuntimeMode(RuntimeExecutionMode.BATCH);
    env.fromSequence(1, 3).filter(n -> { Thread.sleep(600_000); return true; })
        .keyBy(n -> n % 2).reduce(Long::sum).keyBy(n -> n).reduce(Long::sum).print();
  }

  /** By reflection, since Flink 2 has no iterations. */
  @SuppressWarnings("unchecked")
  static void loop(StreamExecutionEnvironment env) throws Exception {
    DataStream<Long> input = env.fromSequence(1, 3).map(n -> n).name("Start");
    DataStream<Long> head = (DataStream<Long>) DataStream.class.getMethod("iterate", long.class)
        .invoke(input, Duration.ofSeconds(1).toMillis());
    DataStream<Long> step = head.map(n -> n - 1).name("Step");
    head.getClass().getMethod("closeWith", DataStream.class).invoke(head, step.filter(n -> n > 0));
    step.print();
  }

  static void sql(StreamExecutionEnvironment env) {
    tables(env).createStatementSet().addInsertSql(QUERY).attachAsDataStream();
  }

  static StreamTableEnvironment tables(StreamExecutionEnvironment env) {
    StreamTableEnvironment tables = StreamTableEnvironment.create(env);
    tables.executeSql("CREATE TABLE orders (item INT, price INT, note STRING)"
        + " WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
    tables.executeSql("CREATE TABLE totals (item INT, total INT) WITH ('connector' = 'blackhole')");
    return tables;
  }

  private static DataStream<Long> legacySource(StreamExecutionEnvironment env) {
    return env.fromCollection(Arrays.asList(1L, 2L, 3L));
  }

  /** The job fails once it is deployed, and has a plan all the same. */
  private static class NeverStarted extends AbstractStreamOperatorFactory<Long> {
    public <T extends StreamOperator<Long>> T createStreamOperator(StreamOperatorParameters<Long> parameters) {
      throw new UnsupportedOperationException("only the plan is wanted");
    }

    public Class<? extends StreamOperator> getStreamOperatorClass(ClassLoader loader) {
      return StreamOperator.class;
    }
  }
}
