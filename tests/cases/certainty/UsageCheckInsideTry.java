import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UsageCheckInsideTry {
    static void fail(String why) { throw new IllegalArgumentException(why); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        try { if (System.getenv("HELP") != null) fail("usage"); if (System.getenv("AUDIT") != null) System.out.println("audit"); env.fromSequence(1, 9).print(); env.execute(); }
        catch (Exception e) { System.err.println(e.getMessage()); System.exit(1); }
    }
}
