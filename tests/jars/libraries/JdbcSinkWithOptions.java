package jdbc_sink_with_options;

import org.apache.flink.connector.jdbc.JdbcConnectionOptions;
import org.apache.flink.connector.jdbc.JdbcExecutionOptions;
import org.apache.flink.connector.jdbc.JdbcSink;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class JdbcSinkWithOptions {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).addSink(JdbcSink.sink(
                "insert into numbers values (?)",
                (statement, n) -> statement.setLong(1, n),
                JdbcExecutionOptions.builder().withBatchSize(100).build(),
                new JdbcConnectionOptions.JdbcConnectionOptionsBuilder().withUrl("jdbc:h2:mem:shop").build()));
        env.execute();
    }
}
