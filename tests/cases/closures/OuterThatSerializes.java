import java.io.Serializable;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Before 1.18 the unread this$0 is nulled even so.
public class OuterThatSerializes implements Serializable {
    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").map(new MapFunction<String, String>() {
            public String map(String text) { return text; }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new OuterThatSerializes().build(env);
        env.execute();
    }
}
