import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.StreamMap;
import org.apache.flink.streaming.api.transformations.OneInputTransformation;
import org.apache.flink.streaming.api.transformations.PartitionTransformation;
import org.apache.flink.streaming.api.transformations.StreamExchangeMode;
import org.apache.flink.streaming.runtime.partitioner.ForwardPartitioner;

/** A batch exchange and an operator, made without the fluent API. */
public class HandBuiltTransformations {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setRuntimeMode(RuntimeExecutionMode.BATCH);
        PartitionTransformation<Long> blocking = new PartitionTransformation<>(
                env.fromSequence(1, 9).getTransformation(), new ForwardPartitioner<>(), StreamExchangeMode.BATCH);
        OneInputTransformation<Long, Long> next = new OneInputTransformation<>(
                blocking, "Next", new StreamMap<Long, Long>(n -> n + 1), Types.LONG, 4);
        new DataStream<>(env, next).print();
        env.execute();
    }
}
