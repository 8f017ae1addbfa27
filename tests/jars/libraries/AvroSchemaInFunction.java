package avro_schema_in_function;

import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class AvroSchemaInFunction {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Schema schema = SchemaBuilder.record("Order").fields().requiredString("id").endRecord();
        env.socketTextStream("localhost", 9000)
                .map(line -> (GenericRecord) new GenericRecordBuilder(schema).set("id", line).build())
                .print();
        env.execute();
    }
}
