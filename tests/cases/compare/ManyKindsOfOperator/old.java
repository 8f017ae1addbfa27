// options: --parallelism 1
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.sink.compactor.ConcatFileCompactor;
import org.apache.flink.connector.file.sink.compactor.FileCompactStrategy;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.streaming.api.functions.co.CoMapFunction;
import org.apache.flink.streaming.api.functions.co.CoProcessFunction;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.Collector;

/** Shows which operators leave state in a savepoint. */
public class Job {
    static class Plain extends ProcessFunction<Long, Long> {
        @Override
        public void processElement(Long n, Context context, Collector<Long> out) {}
    }

    static class Both extends CoProcessFunction<Long, Long, Long> {
        @Override
        public void processElement1(Long n, Context context, Collector<Long> out) {}

        @Override
        public void processElement2(Long n, Context context, Collector<Long> out) {}
    }

    static class Rules extends BroadcastProcessFunction<Long, Long, Long> {
        @Override
        public void processElement(Long n, ReadOnlyContext context, Collector<Long> out) {}

        @Override
        public void processBroadcastElement(Long n, Context context, Collector<Long> out) {}
    }

    static class Either implements CoMapFunction<Long, Long, Long> {
        @Override
        public Long map1(Long n) {
            return n;
        }

        @Override
        public Long map2(Long n) {
            return n;
        }
    }

    static class Relay extends AbstractStreamOperator<Long> implements OneInputStreamOperator<Long, Long> {
        @Override
        public void processElement(StreamRecord<Long> record) {
            output.collect(record);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.print();
        KeyedStream<Long, String> keyed = numbers.keyBy(n -> "all");
        MapStateDescriptor<String, Long> rules = new MapStateDescriptor<>("rules", Types.STRING, Types.LONG);

        numbers.assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps()).name("watermarks");
        numbers.process(new Plain()).name("process");
        numbers.connect(numbers).process(new Both()).name("co-process");
        numbers.connect(numbers.broadcast(rules)).process(new Rules()).name("broadcast process");
        numbers.countWindowAll(3).sum(0).name("all-window");
        numbers.transform("operator", Types.LONG, new Relay());
        keyed.filter(n -> n > 0).name("keyed filter");
        keyed.sum(0).name("keyed sum");
        keyed.countWindow(3, 1).sum(0).name("evicting window");
        keyed.transform("keyed operator", Types.LONG, new Relay());
        keyed.connect(keyed).map(new Either()).name("keyed co-map");
        keyed.connect(keyed).process(new Both()).name("keyed co-process");
        numbers.join(numbers).where(n -> n).equalTo(n -> n).window(GlobalWindows.create()).apply((a, b) -> a, Types.LONG);
        CEP.pattern(keyed, Pattern.<Long>begin("first").next("second")).inProcessingTime().select(match -> 1L, Types.LONG);
        numbers.sinkTo(FileSink.forRowFormat(new Path("out"), new SimpleStringEncoder<Long>())
                .enableCompact(FileCompactStrategy.Builder.newBuilder().enableCompactionOnCheckpoint(1).build(), new ConcatFileCompactor())
                .build()).uid("files");
        env.execute();
    }
}
