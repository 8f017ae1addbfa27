import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class FinallyRunsEitherWay {
    static class Box {
        int width = 2;
        String note = "";
    }

    static void widen(Box box) {
        try {
            if (System.getenv("AUDIT") != null) System.out.println("audited");
        } finally {
            box.width = 3;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box used = new Box();
        widen(used);
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(used.width).print();
        env.execute();
    }
}
