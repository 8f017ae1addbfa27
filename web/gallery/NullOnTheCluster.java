import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class NullOnTheCluster {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).uid("numbers")
            .map(new Label())
            .print();
        env.execute();
    }

    static class Label implements MapFunction<Long, String> {
        private transient StringBuilder buffer = new StringBuilder();

        @Override
        public String map(Long value) {
            buffer.setLength(0);
            return buffer.append('#').append(value).toString();
        }
    }
}
