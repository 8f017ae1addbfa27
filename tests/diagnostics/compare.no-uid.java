// Without a uid, an operator's ID depends on the shape of the job, chains included. Give each
// operator with state a uid before the job first runs. For a running job, see [Comparing two
// versions](compare.md).
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000)
                .keyBy(line -> line)
                .reduce((a, b) -> a + b)
                .print();
        env.execute();
    }
}
