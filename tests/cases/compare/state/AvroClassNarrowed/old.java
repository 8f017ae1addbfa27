import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecordBase;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Account extends SpecificRecordBase {
        public static final Schema SCHEMA$ = new Schema.Parser().parse("{\"type\": \"record\", \"name\": \"Job.Account\", \"fields\": ["
                + "{\"name\": \"total\", \"type\": \"long\"}"
                + "]}");
        public long total;

        public Schema getSchema() {
            return SCHEMA$;
        }

        public Object get(int field) {
            return total;
        }

        public void put(int field, Object value) {
            total = ((Number) value).longValue();
        }
    }

    public static class Keep extends RichMapFunction<Long, String> {
        private transient ValueState<Account> state;

        @Override
        public void open(OpenContext context) {
            state = getRuntimeContext().getState(new ValueStateDescriptor<>("kept", Account.class));
        }

        @Override
        public String map(Long n) throws Exception {
            Account before = state.value();
            Account next = new Account();
            next.total = n.longValue();
            state.update(next);
            return before == null ? "empty" : "has " + before.total;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> "all").map(new Keep()).uid("keep").print();
        env.execute();
    }
}
