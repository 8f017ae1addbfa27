import java.io.IOException;
import java.io.ObjectInputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Lazily, in readObject, and through a static that the function sets up itself: no warning.
public class StateRebuiltOnTheCluster {
    static class Lazy implements MapFunction<String, String> {
        private transient Matcher digits;
        private transient int seen;

        private Matcher digits() {
            if (digits == null) {
                digits = Pattern.compile("[0-9]").matcher("");
            }
            return digits;
        }

        public String map(String text) { return digits().reset(text).replaceAll("") + ++seen; }
    }

    static class Restored implements MapFunction<String, String> {
        private transient Object lock = new Object();

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            lock = new Object();
        }

        public String map(String text) { return text + lock.hashCode(); }
    }

    static class Names {
        private static Names instance;

        static Names get() {
            if (instance == null) {
                instance = new Names();
            }
            return instance;
        }

        String of(String text) { return text; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Names.get();
        env.fromElements("a").map(new Lazy()).map(new Restored()).map(text -> Names.get().of(text)).print();
        env.execute();
    }
}
