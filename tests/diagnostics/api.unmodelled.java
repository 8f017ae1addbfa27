// A stream or the environment goes to code that is not in the input and is not modelled. It is
// drawn as one opaque operator, and the job is uncertain. Add its source if you have it.
import com.acme.Enrichment;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Enrichment.apply(env.fromSequence(1, 9)).keyBy(n -> n).print();
        env.execute();
    }
}
