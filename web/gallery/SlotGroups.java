import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SlotGroups {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).name("Images").uid("images")
            .map(image -> image * 31).name("Classify").slotSharingGroup("heavy")
            .print();
        env.execute();
    }
}
