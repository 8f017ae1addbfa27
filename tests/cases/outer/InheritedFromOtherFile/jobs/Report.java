package jobs;

import base.BaseJob;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The fields, the getter and their types come from another package.
public class Report extends BaseJob {
    private long offset = 1;

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(value -> value / getRate() + delay.toMillis() + offset).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new Report().build(env.fromSequence(1, 9));
        env.execute();
    }
}
