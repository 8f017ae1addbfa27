// One Java type can have several TypeInformations, and a union needs the same on all sides.
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Row;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
                .map(n -> Row.of(n))
                .union(env.fromSequence(1, 9).map(n -> Row.of(n)).returns(Types.ROW(Types.LONG)))
                .print();
        env.execute();
    }
}
