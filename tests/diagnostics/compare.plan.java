// With a running job's plan as the old side, only the IDs of chain heads can be checked. Compare
// against the deployed source for a certain verdict.
// old: old/plan.json
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b)
                .print();
        env.execute();
    }
}
