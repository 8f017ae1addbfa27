import java.util.ArrayList;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Flink takes the type from the first element. */
public class RejectEmptyCollection {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromCollection(new ArrayList<Long>()).print();
        env.execute();
    }
}
