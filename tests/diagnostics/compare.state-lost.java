// An operator with state has another ID than in the old version, so Flink refuses the restore. A
// note names the edit that changed the ID, and a fix points the operator at its old one.
// old: old/Reduce.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b)
                .print().disableChaining();
        env.execute();
    }
}
