// options: --set pipeline.jobvertex-parallelism-overrides=bc764cd8ddf7a0cff126f51c16239658:2,0a448493b4782967b150582570326227:1
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The cluster has overrides for both vertices, and the job has its own for the second. */
public class OverridesOfCluster {
  public static void main(String[] args) throws Exception {
    Configuration settings = new Configuration();
    settings.setString("pipeline.jobvertex-parallelism-overrides", "0a448493b4782967b150582570326227:3, ffff:9");
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(settings);
    env.disableOperatorChaining();
    env.fromSequence(1, 9).print();
    env.execute();
  }
}
