import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ExceptionStopsLoop {
    static void check(int turn) { if (turn == 1 && System.getenv("AUDIT") != null) throw new IllegalStateException(); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int done = 0;
        try { for (int turn = 0; turn < 3; turn++) { check(turn); done++; } } catch (IllegalStateException e) { System.out.println("cut short"); }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + done).print();
        env.execute();
    }
}
