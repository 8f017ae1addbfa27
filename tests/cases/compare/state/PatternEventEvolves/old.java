import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Account {
        public long total;

        public Account() {}

        public Account(long n) {
            total = n;
        }

        @Override
        public String toString() {
            return "total " + total;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        Pattern<Account, ?> pattern = Pattern.<Account>begin("first").oneOrMore();
        CEP.pattern(numbers.map(n -> new Account(n)).keyBy(account -> "all"), pattern).inProcessingTime()
                .select(match -> "has " + match, Types.STRING).uid("keep").print();
        env.execute();
    }
}
