public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b).uid("join").setMaxParallelism(8)
                .filter(line -> !line.isEmpty()).uid("non-empty").startNewChain()
                .print();
        env.execute();
    }
}
