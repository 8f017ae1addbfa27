import org.apache.flink.connector.jdbc.JdbcConnectionOptions;
import org.apache.flink.connector.jdbc.core.datastream.sink.JdbcSink;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The JDBC sink on the Sink V2 API. */
public class Jdbc {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromElements("a")
        .map(String::trim)
        .sinkTo(JdbcSink.<String>builder()
                    .withQueryStatement("INSERT INTO t VALUES (?)",
                        (statement, value) -> statement.setString(1, value))
                    .buildAtLeastOnce(new JdbcConnectionOptions.JdbcConnectionOptionsBuilder()
                                          .withUrl("jdbc:postgresql://db.invalid/a")
                                          .build()));
    env.execute();
  }
}
