import org.apache.flink.api.common.functions.Partitioner;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Both lose their this$0.
public class PartitionerAndKeyAreCleaned {
    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").partitionCustom(new Partitioner<String>() {
            public int partition(String key, int count) { return 0; }
        }, new KeySelector<String, String>() {
            public String getKey(String text) { return text; }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new PartitionerAndKeyAreCleaned().build(env);
        env.execute();
    }
}
