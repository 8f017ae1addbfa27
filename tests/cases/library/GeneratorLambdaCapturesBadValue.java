import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The source's constructor cleans the reader factory that holds the lambda.
public class GeneratorLambdaCapturesBadValue {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Object lock = new Object();
        DataGeneratorSource<Long> source = new DataGeneratorSource<>(index -> (long) lock.hashCode(), 10, Types.LONG);
        env.fromSource(source, WatermarkStrategy.noWatermarks(), "generated").print();
        env.execute();
    }
}
