import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class BuilderAppendsToUid {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        StringBuilder uid = new StringBuilder("source");
        if (System.getenv("AUDIT") != null) uid.append("-audit");
        env.fromSequence(1, 9).uid(uid.toString()).print();
        env.execute();
    }
}
