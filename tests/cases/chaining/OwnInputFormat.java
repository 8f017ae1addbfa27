import org.apache.flink.api.common.io.GenericInputFormat;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** createInput wraps a format in a parallel legacy source. */
public class OwnInputFormat {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.createInput(new Counting(), Types.LONG).map(n -> n + 1).print();
        env.execute();
    }

    static class Counting extends GenericInputFormat<Long> {
        public boolean reachedEnd() { return true; }

        public Long nextRecord(Long reuse) { return reuse; }
    }
}
