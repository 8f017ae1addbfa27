import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Streams gathered in a loop, and united as variable arguments. */
public class UnionOfAnArrayInALoop {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long>[] shards = new DataStream[3];
        for (int i = 0; i < shards.length; i++) {
            shards[i] = env.fromSequence(i, 9).name("Shard " + i).setParallelism(i + 1);
        }
        env.fromSequence(1, 9).union(shards).print();
        env.execute();
    }
}
