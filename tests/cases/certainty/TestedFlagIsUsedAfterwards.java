import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class TestedFlagIsUsedAfterwards {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        boolean flag = System.getenv("AUDIT") != null;
        if (flag && env != null) System.out.println("on");
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + flag).print();
        env.execute();
    }
}
