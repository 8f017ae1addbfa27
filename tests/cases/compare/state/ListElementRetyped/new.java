import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Keep extends RichMapFunction<Long, String> {
        private transient ListState<Integer> state;

        @Override
        public void open(OpenContext context) {
            state = getRuntimeContext().getListState(new ListStateDescriptor<>("kept", Types.INT));
        }

        @Override
        public String map(Long n) throws Exception {
            state.add(n.intValue());
            String all = "has";
            for (Integer each : state.get()) all += " " + each;
            return all;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> "all").map(new Keep()).uid("keep").print();
        env.execute();
    }
}
