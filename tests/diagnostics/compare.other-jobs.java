// Each `execute()` starts a job with savepoints of its own. The jobs are paired in order, which may
// be wrong where their number or their names have changed. The verdict is then uncertain.
// old: old/Reduce.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b)
                .print();
        env.execute();
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
