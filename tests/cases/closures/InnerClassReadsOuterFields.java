import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Made static, the class takes the fields through its constructor.
public class InnerClassReadsOuterFields {
    private int width = 8;
    private String[] fill = {"."};

    class Pad implements MapFunction<String, String> {
        private final String end;

        Pad(String end) {
            this.end = end;
        }

        public String map(String text) { return text + fill[0] + InnerClassReadsOuterFields.this.width + end; }
    }

    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").map(new Pad("|")).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new InnerClassReadsOuterFields().build(env);
        env.execute();
    }
}
