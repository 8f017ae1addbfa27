// An operator's ID is not known where its uid is not, or where it has none and the job has a Table
// API or other opaque part. All other operators are still compared.
// old: old/ReduceWithUid.java
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b)
                .uid(com.acme.Names.of("concat"))
                .print();
        env.execute();
    }
}
