// A uid that is another in each run gives an ID that no savepoint has.
// old: old/ReduceWithUid.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b)
                .uid(java.util.UUID.randomUUID().toString())
                .print();
        env.execute();
    }
}
