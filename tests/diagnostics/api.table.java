// Flink's planner decides the operators of a Table API or SQL section, so it is drawn as one opaque
// operator. Paste the output of EXPLAIN JSON_EXECUTION_PLAN to see them.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        StreamTableEnvironment tables = StreamTableEnvironment.create(env);
        tables.createTemporaryView("numbers", env.fromSequence(1, 9));
        tables.toDataStream(tables.sqlQuery("SELECT * FROM numbers")).print();
        env.execute();
    }
}
