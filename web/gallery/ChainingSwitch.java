import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ChainingSwitch {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.disableOperatorChaining();
        env.fromSequence(1, 1000).name("Readings").uid("readings")
            .map(reading -> reading * 2).name("Calibrate")
            .print();
        env.execute();
    }
}
