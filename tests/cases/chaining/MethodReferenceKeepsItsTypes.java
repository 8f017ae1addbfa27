import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** Unlike a lambda, a method has a generic signature that Flink can read. */
public class MethodReferenceKeepsItsTypes {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).flatMap(MethodReferenceKeepsItsTypes::twice).map(MethodReferenceKeepsItsTypes::pair).print();
        env.execute();
    }

    static void twice(Long n, Collector<Long> out) { out.collect(n); }

    static Tuple2<Long, Long> pair(Long n) { return Tuple2.of(n, n); }
}
