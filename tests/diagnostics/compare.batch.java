// A batch job starts from its input each time, so its operator IDs are free to change.
// old: old/Batch.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setRuntimeMode(RuntimeExecutionMode.BATCH);
        env.fromSequence(1, 9).keyBy(n -> n % 2).sum(0).print();
        env.execute();
    }
}
