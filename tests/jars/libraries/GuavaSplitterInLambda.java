package guava_splitter_in_lambda;

import com.google.common.base.Splitter;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GuavaSplitterInLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Splitter splitter = Splitter.on(',');
        env.socketTextStream("localhost", 9000).map(line -> splitter.splitToList(line).get(0)).print();
        env.execute();
    }
}
