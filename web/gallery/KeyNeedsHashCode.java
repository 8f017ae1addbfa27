import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class KeyNeedsHashCode {
    public static class Account {
        public String id;
    }

    static Account parse(String line) {
        Account account = new Account();
        account.id = line;
        return account;
    }

    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9999)
            .keyBy(line -> parse(line))
            .print();
        env.execute();
    }
}
