import java.util.*;
import lombok.Data;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Each nested class with a main method is a job that prints the key group of its one key. */
public class KeyedJobs {
    static final int KEY_GROUPS = 32768;

    public enum Colour { RED }

    static class KeyGroup<K> extends KeyedProcessFunction<K, Long, Integer> {
        public void processElement(Long n, Context context, Collector<Integer> out) {
            out.collect(KeyGroupRangeAssignment.assignToKeyGroup(context.getCurrentKey(), KEY_GROUPS));
        }
    }

    static <K> void run(KeySelector<Long, K> selector) throws Exception {
        Configuration loopback = new Configuration();
        loopback.setString("rest.bind-address", "127.0.0.1");
        loopback.setString("jobmanager.bind-host", "127.0.0.1");
        loopback.setString("taskmanager.bind-host", "127.0.0.1");
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment(1, loopback);
        // With more key groups than one, Flink itself fails on a key that changes its hash.
        env.setMaxParallelism(1);
        env.fromSequence(1, 1).keyBy(selector).process(new KeyGroup<K>()).print();
        env.execute();
    }

    public static class EnumInPojo {
        public Colour colour = Colour.RED;
        public int hashCode() { return Objects.hash(colour); }
        public static void main(String[] args) throws Exception { run(n -> new EnumInPojo()); }
    }

    public static class EnumByName {
        public Colour colour = Colour.RED;
        public int hashCode() { return colour.name().hashCode(); }
        public static void main(String[] args) throws Exception { run(n -> new EnumByName()); }
    }

    public static class EnumByOrdinal {
        public Colour colour = Colour.RED;
        public int hashCode() { return Objects.hash(colour.ordinal()); }
        public static void main(String[] args) throws Exception { run(n -> new EnumByOrdinal()); }
    }

    public static class EnumThroughGetter {
        public Colour colour = Colour.RED;
        Colour getColour() { return colour; }
        public int hashCode() { return 31 + getColour().hashCode(); }
        public static void main(String[] args) throws Exception { run(n -> new EnumThroughGetter()); }
    }

    public static class EnumInSuperclass extends EnumInPojo {
        public long id;
        public int hashCode() { return Objects.hash(super.hashCode(), id); }
        public static void main(String[] args) throws Exception { run(n -> new EnumInSuperclass()); }
    }

    @Data
    public static class EnumWithLombok {
        private Colour colour = Colour.RED;
        public static void main(String[] args) throws Exception { run(n -> new EnumWithLombok()); }
    }

    public record EnumInRecord(Colour colour) {
        public static void main(String[] args) throws Exception { run(n -> new EnumInRecord(Colour.RED)); }
    }

    public static class EnumInTupleField {
        public Tuple2<Long, Colour> pair = Tuple2.of(1L, Colour.RED);
        public int hashCode() { return pair.hashCode(); }
        public static void main(String[] args) throws Exception { run(n -> new EnumInTupleField()); }
    }

    public static class EnumInList {
        public List<Colour> colours = new ArrayList<>(Arrays.asList(Colour.RED));
        public int hashCode() { return colours.hashCode(); }
        public static void main(String[] args) throws Exception { run(n -> new EnumInList()); }
    }

    public static class StringsInList {
        public List<String> names = new ArrayList<>(Arrays.asList("a"));
        public int hashCode() { return names.hashCode(); }
        public static void main(String[] args) throws Exception { run(n -> new StringsInList()); }
    }

    public static class ArrayByIdentity {
        public byte[] id = {1};
        public int hashCode() { return Objects.hash(id); }
        public static void main(String[] args) throws Exception { run(n -> new ArrayByIdentity()); }
    }

    public static class ArrayByContents {
        public byte[] id = {1};
        public int hashCode() { return Arrays.hashCode(id); }
        public static void main(String[] args) throws Exception { run(n -> new ArrayByContents()); }
    }

    public static class NoPojoWithoutHashCode {
        private long id;
        public static void main(String[] args) throws Exception { run(n -> new NoPojoWithoutHashCode()); }
    }

    public static class PojoInTuple implements KeySelector<Long, Tuple2<Long, EnumInPojo>> {
        public Tuple2<Long, EnumInPojo> getKey(Long n) { return Tuple2.of(n, new EnumInPojo()); }
        public static void main(String[] args) throws Exception { run(new PojoInTuple()); }
    }
}
