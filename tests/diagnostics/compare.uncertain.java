// One version's graph depends on something that the input does not show. Answer the assumptions in
// the notes with `--assume`, or give the missing source.
// old: old/Reduce.java
// options: --parallelism 4
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (com.acme.Flags.isOn()) {
            env.disableOperatorChaining();
        }
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b).uid("join")
                .print();
        env.execute();
    }
}
