public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b)
                .print();
        env.execute();
    }
}
