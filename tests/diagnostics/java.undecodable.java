// The file was saved in another encoding than the one that is declared for it, so a uid is garbled.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSequence(1, 9).uid("z�hler").print();
    env.execute();
  }
}
