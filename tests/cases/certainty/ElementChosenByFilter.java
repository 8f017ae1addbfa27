import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ElementChosenByFilter {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] used = {1, 1}, spare = {1, 0};
        int wanted = System.getenv("AUDIT") != null ? 1 : 0;
        Stream.of(used, spare).filter(each -> each[1] == wanted).findFirst().get()[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used[0]).print();
        env.execute();
    }
}
