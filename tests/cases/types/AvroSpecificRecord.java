// options: --set pipeline.generic-types=false
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.specific.SpecificRecordBase;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// It reads as a POJO, but Avro serializes it.
public class AvroSpecificRecord {
    public static class Trip extends SpecificRecordBase {
        public CharSequence driver;
        public long metres;

        public Schema getSchema() {
            return SchemaBuilder.record("Trip").fields().requiredString("driver").requiredLong("metres").endRecord();
        }

        public Object get(int field) { return null; }

        public void put(int field, Object value) {}
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Trip()).rebalance().print();
        env.execute();
    }
}
