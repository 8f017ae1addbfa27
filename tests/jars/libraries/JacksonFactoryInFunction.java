// options: --uncertain
package jackson_factory_in_function;

import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class JacksonFactoryInFunction {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        JsonNodeFactory nodes = JsonNodeFactory.withExactBigDecimals(true);
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter();
        env.fromSequence(1, 9).map(n -> nodes.numberNode(n) + " " + printer).print();
        env.execute();
    }
}
