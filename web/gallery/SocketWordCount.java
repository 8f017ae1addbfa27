import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** Counts the words that arrive on a socket, in windows of five. */
public class SocketWordCount {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();

        env.socketTextStream("localhost", 9000)
            .flatMap(new Splitter())
            .keyBy(count -> count.f0)
            .countWindow(5)
            .sum(1).uid("counts")
            .print();
        env.execute();
    }

    static class Splitter
            implements FlatMapFunction<String, Tuple2<String, Integer>> {
        @Override
        public void flatMap(String line, Collector<Tuple2<String, Integer>> out) {
            for (String word : line.split("\\W+")) {
                out.collect(Tuple2.of(word, 1));
            }
        }
    }
}
