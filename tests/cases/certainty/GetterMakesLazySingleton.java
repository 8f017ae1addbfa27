import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GetterMakesLazySingleton {
    static class Registry {
        private static Registry instance;
        int width = 2;

        static Registry get() {
            if (instance == null) instance = new Registry();
            return instance;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) Registry.get().width = 3;
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(Registry.get().width).print();
        env.execute();
    }
}
