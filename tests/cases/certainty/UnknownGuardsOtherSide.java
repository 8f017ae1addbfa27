// options: --otherwise file:audit
import java.io.File;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownGuardsOtherSide {
    static class Box {
        int width = 2;
        String note = "";
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box used = new Box();
        if (new File("inbox/audit").exists()) System.out.println("audited");
        else used.width = 3;
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(used.width).print();
        env.execute();
    }
}
