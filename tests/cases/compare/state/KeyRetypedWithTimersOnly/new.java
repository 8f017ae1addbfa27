import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

public class Job {
    public static class Keep extends KeyedProcessFunction<Long, Long, String> {
        @Override
        public void processElement(Long n, Context context, Collector<String> out) {
            out.collect("got " + n);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> 1L).process(new Keep()).uid("keep").print();
        env.execute();
    }
}
