// The fields of a superclass that is not Serializable are not sent to the cluster. Only its
// constructor without arguments runs there. Make the superclass Serializable.
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static class Tenant {
        String tenant;
    }

    static class Tag extends Tenant implements MapFunction<String, String> {
        Tag(String name) { tenant = name; }

        public String map(String text) { return tenant.concat(text); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Tag("acme")).print();
        env.execute();
    }
}
