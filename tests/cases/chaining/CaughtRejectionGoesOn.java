import org.apache.flink.streaming.api.datastream.DataStreamSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The program catches what Flink throws, and keeps the parallelism that it had. */
public class CaughtRejectionGoesOn {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStreamSource<String> lines = env.socketTextStream("localhost", 9999);
        try {
            lines.setParallelism(2);
        } catch (IllegalArgumentException expected) {
            lines.name("Serial");
        }
        lines.print();
        env.execute();
    }
}
