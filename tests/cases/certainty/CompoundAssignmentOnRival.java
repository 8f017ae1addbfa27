import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CompoundAssignmentOnRival {
    static class Box { String text = "a"; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box used = new Box(), spare = new Box();
        (System.getenv("AUDIT") != null ? used : spare).text += "b";
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used.text).print();
        env.execute();
    }
}
