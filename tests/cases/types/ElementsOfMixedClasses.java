import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The first element gives the type.
public class ElementsOfMixedClasses {
    public static class Base {
        public long id;
    }

    public static class Derived extends Base {}

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(new Derived(), new Base()).print();
        env.execute();
    }
}
