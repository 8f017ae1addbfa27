import java.io.Serializable;
import java.util.Optional;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class DeepestFailure {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).uid("numbers")
            .map(new Greeter())
            .print();
        env.execute();
    }

    static class Settings implements Serializable {
        final Optional<String> greeting = Optional.empty();
    }

    static class Greeter implements MapFunction<Long, String> {
        private final Settings settings = new Settings();

        @Override
        public String map(Long user) {
            return settings.greeting.orElse("Hello ") + user;
        }
    }
}
