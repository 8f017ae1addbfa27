// Operators that were saved with different numbers of key groups now share a chain. Keep them apart
// with `startNewChain()`.
// old: old/ReduceWithUid.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b).uid("join")
                .filter(line -> !line.isEmpty()).uid("non-empty")
                .print();
        env.execute();
    }
}
