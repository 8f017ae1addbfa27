// The new serializer cannot read what the old one wrote, or the state is now of another kind. Here
// a POJO's field has changed its type.
// old: old/Account.java
public class Orders {
    public static class Account {
        public String total;
    }

    public static class Keep extends KeyedProcessFunction<String, String, String> {
        @Override
        public void open(OpenContext context) {
            getRuntimeContext().getState(new ValueStateDescriptor<>("account", Account.class));
        }

        @Override
        public void processElement(String line, Context context, Collector<String> out) {}
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000).keyBy(line -> line).process(new Keep()).uid("keep").print();
        env.execute();
    }
}
