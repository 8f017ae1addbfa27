import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.StreamMap;

// The same function would pass through map.
public class TransformIsNeverCleaned {
    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").transform("Same", Types.STRING, new StreamMap<>(new MapFunction<String, String>() {
            public String map(String text) { return text; }
        })).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new TransformIsNeverCleaned().build(env);
        env.execute();
    }
}
