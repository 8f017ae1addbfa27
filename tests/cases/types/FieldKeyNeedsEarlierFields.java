// options: --set pipeline.generic-types=false
import java.util.UUID;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class FieldKeyNeedsEarlierFields {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Tuple3<String, UUID, String>> visits = env.fromSequence(1, 9)
            .map(n -> Tuple3.of("a", UUID.randomUUID(), "b"))
            .returns(Types.TUPLE(Types.STRING, Types.GENERIC(UUID.class), Types.STRING));
        visits.keyBy(0).print();
        visits.keyBy(2).print();
        env.execute();
    }
}
