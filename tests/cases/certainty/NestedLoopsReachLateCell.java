// options: --otherwise env:AUDIT=4
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class NestedLoopsReachLateCell {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int size = Integer.parseInt(System.getenv().getOrDefault("AUDIT", "1")), width = 1;
        for (int row = 0; row < size; row++) for (int column = 0; column < row; column++) if (column == 2) width = 2;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
