// Another operator now has the ID that the state is saved under. Flink matches by ID alone, so the
// restore can succeed with wrong or reset values.
// old: old/Reduce.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .map(line -> line.trim())
                .print();
        env.execute();
    }
}
