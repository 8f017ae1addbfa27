// The answer for a file that the job reads must name one of the input's files.
// options: --assume file:/etc/job/name.txt=name-for-tests.txt
import java.nio.file.Files;
import java.nio.file.Paths;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSequence(1, 9).print().name(Files.readString(Paths.get("/etc/job/name.txt")));
    env.execute();
  }
}
