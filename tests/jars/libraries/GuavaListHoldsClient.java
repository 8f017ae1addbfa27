package guava_list_holds_client;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GuavaListHoldsClient {
    static class Client {}

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Client> clients = ImmutableList.of(new Client(), new Client());
        env.fromSequence(1, 9).filter(n -> n > clients.size()).print();
        env.execute();
    }
}
