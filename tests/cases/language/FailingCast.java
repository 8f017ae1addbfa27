import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A cast between the classes of the program is checked.
public class FailingCast {
    interface Shape {}

    static class Square implements Shape {}

    static class Circle implements Shape {}

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Object shape = new Square();
        try {
            env.fromSequence(1, 2).print().name(((Shape) shape).toString() + (Circle) shape);
        } catch (ClassCastException error) {
            env.fromSequence(1, 2).map(number -> number).print();
        }
        env.execute();
    }
}
