import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Methods serve as timestamp assigner, key selector and reducer.
public class KeyReduceAndTimestamps {
    private long rate = 3;

    private long timeOf(Long value, long recordTime) {
        return value / rate;
    }

    private Long keyOf(Long value) {
        return value % rate;
    }

    private Long merge(Long left, Long right) {
        return left + right / rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.assignTimestampsAndWatermarks(
                        WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner(this::timeOf))
                .keyBy(this::keyOf)
                .reduce(this::merge)
                .print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new KeyReduceAndTimestamps().build(env.fromSequence(1, 9));
        env.execute();
    }
}
