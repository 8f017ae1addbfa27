import java.sql.PreparedStatement;
import org.apache.flink.connector.jdbc.JdbcConnectionOptions;
import org.apache.flink.connector.jdbc.JdbcSink;
import org.apache.flink.connector.jdbc.JdbcStatementBuilder;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.SinkFunction;

/**
 * The JDBC sink captures its statement builder in a lambda, so the cleaner cannot null its this$0.
 */
public class JdbcSinkHidesInnerBuilder {
  SinkFunction<String> sink() {
    JdbcStatementBuilder<String> builder = new JdbcStatementBuilder<String>() {
      @Override
      public void accept(PreparedStatement statement, String value) {}
    };
    return JdbcSink.sink("INSERT INTO t VALUES (?)", builder,
        new JdbcConnectionOptions.JdbcConnectionOptionsBuilder()
            .withUrl("jdbc:postgresql://db.invalid/a")
            .build());
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromElements("a").addSink(new JdbcSinkHidesInnerBuilder().sink());
    env.execute();
  }
}
