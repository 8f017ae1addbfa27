import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.Serializable;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// What a hook writes is never cleaned.
public class ExternalizableWritesInnerObject {
    class Rule implements Serializable {}

    public static class Rules implements MapFunction<String, String>, Externalizable {
        Object rule;

        public String map(String text) { return text; }

        public void writeExternal(ObjectOutput out) throws IOException { out.writeObject(rule); }

        public void readExternal(ObjectInput in) {}
    }

    void build(StreamExecutionEnvironment env) {
        Rules rules = new Rules();
        rules.rule = new Rule();
        env.fromElements("a").map(rules).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ExternalizableWritesInnerObject().build(env);
        env.execute();
    }
}
