// Matching IDs are not enough between Flink 1.x and 2.x for state whose type falls back to Kryo.
// Move such state to POJOs, Avro or a serializer of your own before the upgrade.
// old: old/Reduce.java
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
