// The answer to an assumption about a connector is not one of its choices.
// options: --assume connector:com.acme.LakeSink=fast
import com.acme.LakeSink;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSequence(1, 9).sinkTo(new LakeSink());
    env.execute();
  }
}
