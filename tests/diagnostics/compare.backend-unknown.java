// The savepoint needs a backend that the job does not choose itself, so the cluster's settings decide.
// old: ../savepoints/2.3/native-rocksdb.zip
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
