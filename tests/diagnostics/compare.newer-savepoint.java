// The format of `_metadata` changed in Flink 1.16, 2.0 and 2.1, and no release reads a later one.
// old: ../savepoints/2.3/canonical.zip
// options: --new-flink 1.20
public class Sums {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(0, 9).uid("numbers")
                .keyBy(n -> "all")
                .window(TumblingProcessingTimeWindows.of(Duration.ofHours(1)))
                .reduce(Long::sum).uid("sums")
                .print();
        env.execute();
    }
}
