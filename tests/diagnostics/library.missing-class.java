// The job names a class that the chosen Flink release does not have, so it would not compile. Where
// the class has moved, a note gives its new name. The job is analysed as if the class were there.
// options: --flink 2.0
import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    ParameterTool parameters = ParameterTool.fromArgs(args);
    env.fromSequence(1, parameters.getLong("last", 9)).print();
    env.execute();
  }
}
