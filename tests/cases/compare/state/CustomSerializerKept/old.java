import java.io.IOException;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeutils.SimpleTypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.base.TypeSerializerSingleton;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Own extends TypeSerializerSingleton<Long> {
        public boolean isImmutableType() { return true; }
        public Long createInstance() { return 0L; }
        public Long copy(Long from) { return from; }
        public Long copy(Long from, Long reuse) { return from; }
        public int getLength() { return 8; }
        public void serialize(Long n, DataOutputView out) throws IOException { out.writeLong(n); }
        public Long deserialize(DataInputView in) throws IOException { return in.readLong(); }
        public Long deserialize(Long reuse, DataInputView in) throws IOException { return in.readLong(); }
        public void copy(DataInputView in, DataOutputView out) throws IOException { out.write(in, 8); }
        public TypeSerializerSnapshot<Long> snapshotConfiguration() { return new OwnSnapshot(); }
    }

    public static class OwnSnapshot extends SimpleTypeSerializerSnapshot<Long> {
        public OwnSnapshot() { super(Own::new); }
    }

    public static class Keep extends RichMapFunction<Long, String> {
        private transient ValueState<Long> state;

        @Override
        public void open(OpenContext context) {
            state = getRuntimeContext().getState(new ValueStateDescriptor<>("kept", new Own()));
        }

        @Override
        public String map(Long n) throws Exception {
            Long before = state.value();
            state.update(n);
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
