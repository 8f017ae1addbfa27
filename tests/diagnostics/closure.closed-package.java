// The cleaner reads fields by reflection. From Java 16 the JDK refuses that for packages that are
// not opened, so the job fails with InaccessibleObjectException. Make the field static, or
// transient and build it in open().
// options: --java 17
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static class Day implements MapFunction<String, String> {
        private final DateTimeFormatter format = DateTimeFormatter.ofPattern("yyyyMMdd");

        public String map(String text) { return LocalDate.parse(text).format(format); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Day()).print();
        env.execute();
    }
}
