import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class AlmostPojo {
    public static class Click {
        public String page;

        public Click(String page) {
            this.page = page;
        }
    }

    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9999)
            .map(Click::new)
            .keyBy(click -> click.page)
            .reduce((older, newer) -> newer).uid("latest")
            .print();
        env.execute();
    }
}
