package guava_supplier_and_filter;

import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GuavaSupplierAndFilter {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        BloomFilter<Long> seen = BloomFilter.create(Funnels.longFunnel(), 100);
        Supplier<String> prefix = Suppliers.memoize(Suppliers.ofInstance("n"));
        env.fromSequence(1, 9).filter(seen::mightContain).map(n -> prefix.get() + n).print();
        env.execute();
    }
}
