import java.util.Arrays;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;

// A lambda and a method reference inside the function reach the job.
public class LambdaInsideFunction {
    private long rate = 3;

    private long scale(long value) {
        return value / rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.process(new ProcessFunction<Long, Long>() {
            @Override
            public void processElement(Long value, Context context, Collector<Long> out) {
                Arrays.asList(value).stream().map(LambdaInsideFunction.this::scale).forEach(each -> out.collect(each / rate));
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new LambdaInsideFunction().build(env.fromSequence(1, 9));
        env.execute();
    }
}
