import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Keep extends RichMapFunction<Long, String> {
        private transient ValueState<List<Long>> state;

        @Override
        public void open(OpenContext context) {
            state = getRuntimeContext().getState(new ValueStateDescriptor<>("kept", TypeInformation.of(new TypeHint<List<Long>>() {})));
        }

        @Override
        public String map(Long n) throws Exception {
            List<Long> before = state.value();
            state.update(new ArrayList<>(Arrays.asList(n)));
            return before == null ? "empty" : "has " + before;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> "all").map(new Keep()).uid("keep").print();
        env.execute();
    }
}
