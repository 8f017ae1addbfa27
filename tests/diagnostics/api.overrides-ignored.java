// Overrides apply to a job graph. The client of Flink 2 submits a stream graph, and they are lost.
// options: --flink 2.0 --set pipeline.jobvertex-parallelism-overrides=cbc357ccb763df2852fee8c4fc7d55f2:2
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSequence(1, 9).print();
    env.execute();
  }
}
