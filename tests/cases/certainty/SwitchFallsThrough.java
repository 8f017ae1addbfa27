// options: --otherwise property:stage=prod
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SwitchFallsThrough {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int width = 1;
        switch (System.getProperty("stage", "dev")) {
            case "prod":
                width++;
            case "test":
                System.out.println("shared");
                break;
            default:
        }
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(width).print();
        env.execute();
    }
}
