// A savepoint fixes each operator's max parallelism, with or without state. A chain takes its
// head's, so joining another chain can change it too. Set the saved value, or leave it unset.
// old: old/ReduceWithUid.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b).uid("join").setMaxParallelism(16)
                .filter(line -> !line.isEmpty()).uid("non-empty").startNewChain()
                .print();
        env.execute();
    }
}
