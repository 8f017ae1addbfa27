import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ErasedLambda {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9999)
            .map(word -> Tuple2.of(word, 1))
            .keyBy(pair -> pair.f0)
            .sum(1).uid("counts")
            .print();
        env.execute();
    }
}
