import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ListOfItsOwnClassIsNotReached {
    /** Flink gives up on it before it gets to the list. */
    public static class Guarded {
        private long id;
        public List<Guarded> children;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Guarded()).print();
        env.execute();
    }
}
