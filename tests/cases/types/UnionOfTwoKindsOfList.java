import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnionOfTwoKindsOfList {
    static List<Long> listOf(Long n) {
        return new ArrayList<>();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<List<Long>> hinted = env.fromSequence(1, 9).map(n -> listOf(n)).returns(new TypeHint<List<Long>>() {});
        DataStream<List<Long>> stated = env.fromSequence(1, 9).map(n -> listOf(n)).returns(Types.LIST(Types.LONG));
        hinted.union(stated).print();
        env.execute();
    }
}
