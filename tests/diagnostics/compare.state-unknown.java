// An operator's ID changed, and its function is not in the input. Add the function's source to
// learn whether it has state.
// old: old/UnknownFunction.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .map(new com.acme.Enrich())
                .print().disableChaining();
        env.execute();
    }
}
