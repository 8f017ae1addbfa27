import org.apache.flink.configuration.*;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Newer releases write their setters' values to the configuration. */
public class ConfigurationReadBack {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    int before = env.getConfiguration().get(CoreOptions.DEFAULT_PARALLELISM);
    env.setParallelism(6).setMaxParallelism(64).setRuntimeMode(RuntimeExecutionMode.AUTOMATIC);
    env.getConfig().enableObjectReuse();
    ReadableConfig settings = env.getConfiguration();
    show(before, settings.get(CoreOptions.DEFAULT_PARALLELISM), settings.get(PipelineOptions.MAX_PARALLELISM),
        settings.get(ExecutionOptions.RUNTIME_MODE), settings.get(PipelineOptions.OBJECT_REUSE),
        settings.get(PipelineOptions.OPERATOR_CHAINING), settings.getOptional(PipelineOptions.NAME).isPresent());
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
