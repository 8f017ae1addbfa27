import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.formats.avro.typeutils.GenericRecordAvroTypeInfo;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static final Schema SCHEMA = new Schema.Parser().parse("{\"type\": \"record\", \"name\": \"Account\", \"fields\": ["
            + "{\"name\": \"total\", \"type\": \"int\"}"
            + "]}");

    public static class Keep extends RichMapFunction<Long, String> {
        private transient ValueState<GenericRecord> state;

        @Override
        public void open(OpenContext context) {
            state = getRuntimeContext().getState(new ValueStateDescriptor<>("kept", new GenericRecordAvroTypeInfo(SCHEMA)));
        }

        @Override
        public String map(Long n) throws Exception {
            GenericRecord before = state.value();
            GenericRecord next = new GenericData.Record(SCHEMA);
            next.put("total", n.intValue());
            state.update(next);
            return before == null ? "empty" : "has " + before.get("total");
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> "all").map(new Keep()).uid("keep").print();
        env.execute();
    }
}
