// The job calls a method of one of Flink's helpers that the chosen release does not have, so it
// would not compile. The job is analysed as if the method were there.
// options: --flink 2.0
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    Configuration settings = new Configuration();
    settings.setInteger("last", 9);
    env.fromSequence(1, 9).print();
    env.execute();
  }
}
