package guava_builds_the_job;

import com.google.common.base.CaseFormat;
import com.google.common.base.Joiner;
import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GuavaBuildsTheJob {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        ImmutableMap<String, Integer> widths = ImmutableMap.of("orders", 2, "refunds", 3);
        for (String topic : Splitter.on(',').trimResults().omitEmptyStrings().split("orders, refunds,")) {
            Preconditions.checkArgument(widths.containsKey(topic), "no width for %s", topic);
            env.fromSequence(1, 9)
                    .name(Joiner.on('-').join("read", CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, topic)))
                    .setParallelism(widths.get(topic))
                    .print();
        }
        env.execute();
    }
}
