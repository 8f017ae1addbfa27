import java.io.IOException;
import java.io.ObjectOutputStream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class WriteObjectThrowsUnlessFlag {
    static class Picky implements MapFunction<Long, Long> { boolean refuses; public Long map(Long n) { return n; } private void writeObject(ObjectOutputStream out) throws IOException { if (refuses) throw new IOException("no"); } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Picky picky = new Picky();
        picky.refuses = System.getenv("AUDIT") == null;
        env.fromSequence(1, 9).map(picky).print();
        env.execute();
    }
}
