import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.checkpoint.ListCheckpointed;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Keep implements MapFunction<Long, String>, ListCheckpointed<Long> {
        private final List<Long> seen = new ArrayList<>();

        @Override
        public List<Long> snapshotState(long checkpoint, long timestamp) {
            return seen;
        }

        @Override
        public void restoreState(List<Long> state) {
            seen.addAll(state);
        }

        @Override
        public String map(Long n) {
            seen.add(n);
            return "has " + seen;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.map(new Keep()).uid("keep").print();
        env.execute();
    }
}
