package guava_works_long;

import com.google.common.collect.Iterables;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GuavaWorksLong {
    public static void main(String[] args) throws Exception {
        System.out.println(Iterables.size(Iterables.limit(Iterables.cycle("a", "b"), 50_000_000)));
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> n + 1).print();
        env.execute();
    }
}
