import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ComparatorChosenForTreeSet {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Comparator<String> order = System.getenv("AUDIT") != null ? (a, b) -> b.compareTo(a) : Comparator.naturalOrder();
        Set<String> seen = new TreeSet<>(order);
        env.fromSequence(1, 9).filter(n -> seen.isEmpty()).print();
        env.execute();
    }
}
