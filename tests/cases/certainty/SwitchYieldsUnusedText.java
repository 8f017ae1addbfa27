import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SwitchYieldsUnusedText {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        String level = switch (String.valueOf(System.getenv("AUDIT"))) { case "1" -> "debug"; case "2" -> throw new IllegalArgumentException(); default -> "info"; };
        System.out.println(level);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
