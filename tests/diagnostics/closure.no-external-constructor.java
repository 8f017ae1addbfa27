// An Externalizable object is rebuilt with its public constructor without arguments. Flink accepts
// a job that lacks one, and the cluster throws InvalidClassException.
import java.io.Externalizable;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Pad implements MapFunction<String, String>, Externalizable {
        public Pad(int width) {}

        public String map(String text) { return text; }

        public void writeExternal(ObjectOutput out) {}

        public void readExternal(ObjectInput in) {}
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Pad(8)).print();
        env.execute();
    }
}
