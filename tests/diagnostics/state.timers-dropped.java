// Timers are state too. An operator without a timer service, or with another, leaves them behind.
// old: old/Account.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .map(line -> line)
                .uid("keep")
                .print();
        env.execute();
    }
}
