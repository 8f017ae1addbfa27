import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class OverrideOnlyLogs {
    static class Listener {
        void starting() {}
    }

    static class Loud extends Listener {
        @Override
        void starting() { System.out.println("starting"); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Listener listener = System.getenv("AUDIT") != null ? new Loud() : new Listener();
        listener.starting();
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
