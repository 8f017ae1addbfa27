import java.io.ByteArrayOutputStream;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.InstantiationUtil;

// Plain serialization does not clean, so the unread this$0 fails it.
public class WrittenByHand {
    static class Holder implements MapFunction<Long, Long> {
        Object held;

        Holder(Object held) { this.held = held; }

        public Long map(Long number) { return number; }
    }

    void build(StreamExecutionEnvironment env) throws Exception {
        MapFunction<Long, Long> function = new MapFunction<Long, Long>() {
            public Long map(Long number) { return number; }
        };
        InstantiationUtil.serializeObject(new Holder("fine"));
        try {
            InstantiationUtil.clone(new Holder(new Object()));
        } catch (NotSerializableException expected) {
            new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(function);
        }
        env.fromSequence(1, 2).map(function).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new WrittenByHand().build(env);
        env.execute();
    }
}
