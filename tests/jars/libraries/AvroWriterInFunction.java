package avro_writer_in_function;

import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class AvroWriterInFunction {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        GenericDatumWriter<String> writer = new GenericDatumWriter<>(Schema.create(Schema.Type.STRING));
        env.socketTextStream("localhost", 9000).map(line -> writer.getData() + line).print();
        env.execute();
    }
}
