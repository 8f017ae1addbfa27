import org.apache.flink.runtime.state.hashmap.HashMapStateBackend;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The job graph carries the state backend too.
public class StateBackendHoldsBadField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setStateBackend(new HashMapStateBackend() {
            final Object lock = new Object();
        });
        env.fromSequence(1, 2).print();
        env.execute();
    }
}
