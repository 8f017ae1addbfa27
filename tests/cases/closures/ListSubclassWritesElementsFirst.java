import java.util.ArrayList;
import java.util.Optional;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The superclass's elements come before the subclass's fields.
public class ListSubclassWritesElementsFirst {
    static class Batch extends ArrayList<Object> {
        Object lock = new Object();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Batch batch = new Batch();
        batch.add(Optional.empty());
        env.fromElements("a").map(text -> text + batch.size()).print();
        env.execute();
    }
}
