// options: --otherwise env:AUDIT=1 --unanswerable
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ClassChosenByLiteral {
    static int width = 1;
    public static class Plain implements Runnable { public void run() {} }
    public static class Wide implements Runnable { public void run() { width = 2; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Class<? extends Runnable> type = System.getenv("AUDIT") != null ? Wide.class : Plain.class;
        type.getDeclaredConstructor().newInstance().run();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
