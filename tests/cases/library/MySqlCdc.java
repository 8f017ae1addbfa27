// options: --dependency com.ververica:flink-connector-mysql-cdc:2.4.2 --dependency org.apache.flink:flink-table-common:FLINK
import com.ververica.cdc.connectors.mysql.source.MySqlSource;
import com.ververica.cdc.debezium.JsonDebeziumDeserializationSchema;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The two MySQL change sources: the older one cannot run in parallel. */
public class MySqlCdc {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSource(MySqlSource.<String>builder()
                       .hostname("db.invalid")
                       .databaseList("shop")
                       .tableList("shop.orders")
                       .username("job")
                       .password("")
                       .deserializer(new JsonDebeziumDeserializationSchema())
                       .build(),
           WatermarkStrategy.noWatermarks(), "changes")
        .print();
    env.addSource(com.ververica.cdc.connectors.mysql.MySqlSource.<String>builder()
                      .hostname("db.invalid")
                      .username("job")
                      .password("")
                      .deserializer(new JsonDebeziumDeserializationSchema())
                      .build())
        .print();
    env.execute();
  }
}
