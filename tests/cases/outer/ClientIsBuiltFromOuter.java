import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A field that cannot be serialized is built from a field of the job.
public class ClientIsBuiltFromOuter {
    private long rate = 3;

    static class Client {
        final long rate;

        Client(long rate) {
            this.rate = rate;
        }
    }

    class Scale implements MapFunction<Long, Long> {
        private final Client client = new Client(rate);

        @Override
        public Long map(Long value) throws Exception {
            return value / client.rate;
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Scale()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ClientIsBuiltFromOuter().build(env.fromSequence(1, 9));
        env.execute();
    }
}
