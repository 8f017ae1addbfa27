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
                + "{\"name\": \"sum\", \"type\": \"long\", \"default\": 0}"
                + "]}");
        public long[] values = new long[1];

        public Schema getSchema() {
            return SCHEMA$;
        }

        public Object get(int field) {
            return values[field];
        }

        public void put(int field, Object value) {
            values[field] = (Long) value;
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
            next.put(0, n);
            state.update(next);
            return before == null ? "empty" : "has " + before.values[0];
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> "all").map(new Keep()).uid("keep").print();
        env.execute();
    }
}
