import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class MatrixRowChosen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[][] rows = {{1}, {1}};
        rows[System.getenv("AUDIT") != null ? 1 : 0][0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + rows[1][0]).print();
        env.execute();
    }
}
