// A native savepoint or a checkpoint holds keyed state as its backend does. Only a canonical
// savepoint moves state to another backend.
// old: ../savepoints/2.3/native-rocksdb.zip
// options: --new-set state.backend.type=hashmap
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
