// The new version fails at submission, so no restore begins. `joblens analyze` gives the details.
// old: old/Stateless.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Object lock = new Object();
        env.socketTextStream("localhost", 9000).map(line -> line + lock).print();
        env.execute();
    }
}
