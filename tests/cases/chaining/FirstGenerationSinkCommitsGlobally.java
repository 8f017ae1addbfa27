import java.util.List;
import java.util.Optional;
import org.apache.flink.api.connector.sink.Committer;
import org.apache.flink.api.connector.sink.GlobalCommitter;
import org.apache.flink.api.connector.sink.Sink;
import org.apache.flink.api.connector.sink.SinkWriter;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A Sink V1 shows its parts by what its methods return. */
public class FirstGenerationSinkCommitsGlobally {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).sinkTo(new Ledger()).uid("ledger");
        env.execute();
    }

    static class Ledger implements Sink<Long, String, Void, String> {
        public SinkWriter<Long, String, Void> createWriter(InitContext context, List<Void> state) { return null; }

        public Optional<Committer<String>> createCommitter() { return Optional.empty(); }

        public Optional<GlobalCommitter<String, String>> createGlobalCommitter() { return Optional.empty(); }

        public Optional<SimpleVersionedSerializer<Void>> getWriterStateSerializer() { return Optional.empty(); }

        public Optional<SimpleVersionedSerializer<String>> getCommittableSerializer() { return Optional.of(new Texts()); }

        public Optional<SimpleVersionedSerializer<String>> getGlobalCommittableSerializer() { return Optional.of(new Texts()); }
    }

    static class Texts implements SimpleVersionedSerializer<String> {
        public int getVersion() { return 1; }

        public byte[] serialize(String text) { return text.getBytes(); }

        public String deserialize(int version, byte[] bytes) { return new String(bytes); }
    }
}
