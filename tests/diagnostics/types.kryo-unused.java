// The type costs nothing as the job stands. It will once the chain breaks there, or object reuse is
// turned off.
// options: --set pipeline.object-reuse=true
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Click {
        public long at;

        public Click(long at) {
            this.at = at;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Click(n)).print();
        env.execute();
    }
}
