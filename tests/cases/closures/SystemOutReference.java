import java.io.Serializable;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A bound reference captures its receiver.
public class SystemOutReference {
    interface Printer extends Serializable {
        void print(String text);
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Printer printer = System.out::println;
        env.fromElements("a").map(text -> { printer.print(text); return text; }).print();
        env.execute();
    }
}
