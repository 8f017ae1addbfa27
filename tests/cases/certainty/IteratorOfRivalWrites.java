import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class IteratorOfRivalWrites {
    static int width = 1;
    static class Noisy implements Iterable<String> { public Iterator<String> iterator() { width++; return Collections.emptyIterator(); } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Iterable<String> items = System.getenv("AUDIT") != null ? new Noisy() : new ArrayList<String>();
        for (String item : items) System.out.println(item);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
