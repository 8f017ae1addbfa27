// The cluster gives a vertex another parallelism than the job does, as an autoscaler has it do.
// options: --flink 1.20 --set pipeline.jobvertex-parallelism-overrides=cbc357ccb763df2852fee8c4fc7d55f2:2
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSequence(1, 9).print();
    env.execute();
  }
}
