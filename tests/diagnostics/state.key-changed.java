// Flink finds keyed state by the bytes of its key, so it never migrates a key's type.
// old: old/Account.java
public class Orders {
    public static class Account {
        public long total;
    }

    public static class Keep extends KeyedProcessFunction<Integer, String, String> {
        @Override
        public void open(OpenContext context) {
            getRuntimeContext().getState(new ValueStateDescriptor<>("account", Account.class));
        }

        @Override
        public void processElement(String line, Context context, Collector<String> out) {}
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000).keyBy(line -> line.length()).process(new Keep()).uid("keep").print();
        env.execute();
    }
}
