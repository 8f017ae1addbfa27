import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.streaming.api.windowing.triggers.PurgingTrigger;
import org.apache.flink.streaming.api.windowing.triggers.Trigger;
import org.apache.flink.streaming.api.windowing.triggers.TriggerResult;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;

// The wrapped trigger keeps its unread this$0, and fails with the job graph.
public class TriggerIsNeverCleaned {
    class Always extends Trigger<Object, GlobalWindow> {
        public TriggerResult onElement(Object value, long time, GlobalWindow window, TriggerContext context) { return TriggerResult.FIRE; }

        public TriggerResult onProcessingTime(long time, GlobalWindow window, TriggerContext context) { return TriggerResult.CONTINUE; }

        public TriggerResult onEventTime(long time, GlobalWindow window, TriggerContext context) { return TriggerResult.CONTINUE; }

        public void clear(GlobalWindow window, TriggerContext context) {}
    }

    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").keyBy(text -> text).window(GlobalWindows.create())
                .trigger(PurgingTrigger.of(new Always())).reduce((left, right) -> left).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new TriggerIsNeverCleaned().build(env);
        env.execute();
    }
}
