import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GetterCountsItsCalls {
    static int ids;

    static int nextId() { return ++ids; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) System.out.println(nextId());
        env.fromSequence(1, 9).uid("source-" + nextId()).print();
        env.execute();
    }
}
