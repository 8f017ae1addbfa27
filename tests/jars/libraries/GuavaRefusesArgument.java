package guava_refuses_argument;

import com.google.common.math.IntMath;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GuavaRefusesArgument {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(IntMath.factorial(-1)).print();
        env.execute();
    }
}
