import java.io.IOException;
import java.time.Duration;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericRecord;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.state.KeyedStateStore;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.OperatorStateStore;
import org.apache.flink.api.common.state.StateTtlConfig;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.TypeSerializerSchemaCompatibility;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.base.LongSerializer;
import org.apache.flink.api.common.typeutils.base.TypeSerializerSingleton;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.formats.avro.typeutils.GenericRecordAvroTypeInfo;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;
import org.apache.flink.util.Collector;

/** The job whose savepoints lie beside this file. It has each kind of state and of serializer. */
public class SampleJob {
    public enum Tier { FREE, PAID }

    public static class Account {
        public long balance;
        public String 名称;
        public Tier tier;
        public String[] tags;
    }

    /** No POJO, so Kryo takes it. */
    public static class Opaque {
        private final long value;

        public Opaque(long value) { this.value = value; }
    }

    public static class Accounts extends KeyedProcessFunction<Long, Long, Long> implements CheckpointedFunction {
        private transient ValueState<Account> account;

        @Override
        public void initializeState(FunctionInitializationContext context) {
            KeyedStateStore store = context.getKeyedStateStore();
            account = store.getState(new ValueStateDescriptor<>("account", Account.class));
            store.getState(new ValueStateDescriptor<>("opaque", Opaque.class));
            store.getListState(new ListStateDescriptor<>("pairs", Types.TUPLE(Types.STRING, Types.INT)));
            store.getMapState(new MapStateDescriptor<>("rows", Types.STRING, Types.ROW(Types.LONG, Types.BOOLEAN)));
            ValueStateDescriptor<Double> recent = new ValueStateDescriptor<>("recent", Types.DOUBLE);
            recent.enableTimeToLive(StateTtlConfig.newBuilder(Duration.ofHours(1)).build());
            store.getState(recent);
            Schema schema = new Schema.Parser().parse(
                    "{\"type\":\"record\",\"name\":\"Visit\",\"doc\":\"访问\",\"fields\":[{\"name\":\"at\",\"type\":\"long\"}]}");
            store.getState(new ValueStateDescriptor<GenericRecord>("visit", new GenericRecordAvroTypeInfo(schema)));
        }

        @Override
        public void snapshotState(FunctionSnapshotContext context) {}

        @Override
        public void processElement(Long n, Context context, Collector<Long> out) throws Exception {
            account.update(new Account());
            // Only the subtask of this key ever has it.
            if (context.getCurrentKey() == 0) {
                getRuntimeContext().getState(new ValueStateDescriptor<>("lazy", Types.INT)).update(1);
            }
            out.collect(n);
        }
    }

    public static class Offsets implements MapFunction<Long, Long>, CheckpointedFunction {
        @Override
        public void initializeState(FunctionInitializationContext context) throws Exception {
            OperatorStateStore store = context.getOperatorStateStore();
            store.getListState(new ListStateDescriptor<>("buffer", Types.STRING));
            store.getUnionListState(new ListStateDescriptor<>("offsets", Types.LONG));
            store.getBroadcastState(new MapStateDescriptor<>("rules", Types.STRING, Types.INT));
        }

        @Override
        public void snapshotState(FunctionSnapshotContext context) {}

        @Override
        public Long map(Long n) throws InterruptedException {
            Thread.sleep(1);
            return n;
        }
    }

    /** A serializer whose snapshot only its own class can read, before and after other states. */
    public static class Customs extends KeyedProcessFunction<Long, Long, Long> implements CheckpointedFunction {
        @Override
        public void initializeState(FunctionInitializationContext context) throws Exception {
            KeyedStateStore keyed = context.getKeyedStateStore();
            keyed.getState(new ValueStateDescriptor<>("a", new Cents()));
            keyed.getMapState(new MapStateDescriptor<>("b", new Cents(), LongSerializer.INSTANCE));
            keyed.getState(new ValueStateDescriptor<>("c", Types.STRING));
            OperatorStateStore store = context.getOperatorStateStore();
            store.getListState(new ListStateDescriptor<>("d", new Cents()));
            store.getListState(new ListStateDescriptor<>("e", Types.STRING));
            store.getListState(new ListStateDescriptor<>("f", new Cents()));
            store.getBroadcastState(new MapStateDescriptor<>("g", new Cents(), new Cents()));
        }

        @Override
        public void snapshotState(FunctionSnapshotContext context) {}

        @Override
        public void processElement(Long n, Context context, Collector<Long> out) {
            out.collect(n);
        }
    }

    public static class Cents extends TypeSerializerSingleton<Long> {
        public boolean isImmutableType() { return true; }
        public Long createInstance() { return 0L; }
        public Long copy(Long from) { return from; }
        public Long copy(Long from, Long reuse) { return from; }
        public int getLength() { return 8; }
        public void serialize(Long value, DataOutputView out) throws IOException { out.writeLong(value); }
        public Long deserialize(DataInputView in) throws IOException { return in.readLong(); }
        public Long deserialize(Long reuse, DataInputView in) throws IOException { return in.readLong(); }
        public void copy(DataInputView in, DataOutputView out) throws IOException { out.write(in, 8); }
        public TypeSerializerSnapshot<Long> snapshotConfiguration() { return new CentsSnapshot(); }
    }

    public static class CentsSnapshot implements TypeSerializerSnapshot<Long> {
        public int getCurrentVersion() { return 1; }
        public void writeSnapshot(DataOutputView out) throws IOException { out.writeUTF("EUR"); }
        public void readSnapshot(int version, DataInputView in, ClassLoader loader) throws IOException { in.readUTF(); }
        public TypeSerializer<Long> restoreSerializer() { return new Cents(); }
        public TypeSerializerSchemaCompatibility<Long> resolveSchemaCompatibility(TypeSerializer<Long> newer) {
            return TypeSerializerSchemaCompatibility.compatibleAsIs();
        }
        public TypeSerializerSchemaCompatibility<Long> resolveSchemaCompatibility(TypeSerializerSnapshot<Long> older) {
            return TypeSerializerSchemaCompatibility.compatibleAsIs();
        }
    }

    public static void build(StreamExecutionEnvironment env) {
        env.setParallelism(2);
        DataStream<Long> numbers = env.fromSequence(0, Long.MAX_VALUE - 1).uid("numbers");
        numbers.rebalance().map(new Offsets()).uid("offsets")
                .keyBy(n -> n % 4).process(new Accounts()).name("Accounts").uid("accounts").setMaxParallelism(8)
                .keyBy(n -> n % 4).process(new Customs()).uid("customs")
                .keyBy(n -> "all").window(TumblingProcessingTimeWindows.of(Duration.ofHours(1))).reduce(Long::sum).uid("sums")
                .print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        build(env);
        env.execute();
    }
}
