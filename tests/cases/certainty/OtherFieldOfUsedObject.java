import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class OtherFieldOfUsedObject {
    static class Box {
        int width = 2;
        String note = "";
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box used = new Box();
        if (System.getenv("AUDIT") != null) used.note = "audited";
        System.out.println(used.note);
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(used.width).print();
        env.execute();
    }
}
