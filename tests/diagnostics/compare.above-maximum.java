// Keyed state cannot be spread over more tasks than it has key groups. Where max parallelism was
// not set, Flink derived it from the old parallelism, with 128 as the least.
// old: old/Reduce.java
// options: --old-parallelism 4 --new-parallelism 200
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
