// Kryo's format differs between Flink 1.x and 2.x, and a plan does not show which state uses it.
// Give the old version's source or its savepoint.
// old: old/plan.json
// options: --old-flink 1.20 --new-flink 2.2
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
