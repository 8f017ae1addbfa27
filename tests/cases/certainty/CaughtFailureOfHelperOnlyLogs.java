import java.io.IOException;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CaughtFailureOfHelperOnlyLogs {
    static void fail(String why) throws IOException { throw new IOException(why); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        try { if (System.getenv("AUDIT") != null) fail("audit"); } catch (IOException e) { System.err.println(e.getMessage()); }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
