import lombok.extern.slf4j.Slf4j;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.slf4j.Logger;

/** The static logger is shipped once a function holds it. */
@Slf4j
public class LombokLoggerCaptured {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    Logger held = log;
    env.fromSequence(1, 2).filter(n -> held.isDebugEnabled()).print();
    env.execute();
  }
}
