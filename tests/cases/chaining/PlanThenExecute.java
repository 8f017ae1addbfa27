import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** getExecutionPlan() leaves the operators, and getStreamGraph() takes them. */
public class PlanThenExecute {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> n * 2).print();
        System.out.println(env.getExecutionPlan());
        env.execute(env.getStreamGraph());
    }
}
