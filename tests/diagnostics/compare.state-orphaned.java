// An operator with state was removed. If you mean to drop its state, restore with
// `--allowNonRestoredState`.
// old: old/Reduce.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000).print();
        env.execute();
    }
}
