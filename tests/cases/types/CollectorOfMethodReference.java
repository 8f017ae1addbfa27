import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

public class CollectorOfMethodReference {
    public static class Word {
        public String text;
    }

    static void split(String line, Collector<Word> out) {}

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
            .flatMap(CollectorOfMethodReference::split)
            .keyBy(word -> word.text)
            .map(word -> word)
            .print();
        env.execute();
    }
}
