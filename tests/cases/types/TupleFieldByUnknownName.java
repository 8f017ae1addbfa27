import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class TupleFieldByUnknownName {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(Tuple3.of("a", 1, 2)).keyBy(t -> t.f0).max("count").print();
        env.execute();
    }
}
