import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ClosedPackage {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).uid("numbers")
            .map(new FormatDay())
            .print();
        env.execute();
    }

    static class FormatDay implements MapFunction<Long, String> {
        private final DateTimeFormatter format =
            DateTimeFormatter.ofPattern("yyyy-MM-dd");

        @Override
        public String map(Long day) {
            return format.format(LocalDate.ofEpochDay(day));
        }
    }
}
