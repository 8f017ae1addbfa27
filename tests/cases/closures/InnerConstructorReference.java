import java.io.Serializable;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Creating an inner class needs the outer object.
public class InnerConstructorReference {
    class Word implements Serializable {
        Word(String text) {}
    }

    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").map(Word::new).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new InnerConstructorReference().build(env);
        env.execute();
    }
}
