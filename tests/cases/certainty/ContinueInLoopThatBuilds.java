import java.util.Arrays;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ContinueInLoopThatBuilds {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        for (String topic : Arrays.asList("a", "b")) { env.fromSequence(1, 9).name(topic).print(); if (System.getenv("AUDIT") == null) continue; System.out.println(topic); }
        env.execute();
    }
}
