package guava_multimap;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import com.google.common.primitives.Ints;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GuavaMultimap {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        ListMultimap<String, Integer> widths = ArrayListMultimap.create();
        widths.put("orders", 1);
        widths.put("orders", 2);
        for (List<Integer> pair : Lists.partition(widths.get("orders"), 2)) {
            Range<Long> wanted = Range.closed(1L, (long) Iterables.getLast(pair));
            env.fromSequence(1, 9).filter(wanted::contains).setParallelism(Ints.max(Ints.toArray(pair))).print();
        }
        env.execute();
    }
}
