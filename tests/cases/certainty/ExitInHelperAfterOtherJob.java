import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ExitInHelperAfterOtherJob {
    static void drain(StreamExecutionEnvironment env) throws Exception { env.fromSequence(1, 2).rebalance().print(); env.execute(); System.exit(0); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) drain(env);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
