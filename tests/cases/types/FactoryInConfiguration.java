import java.lang.reflect.Type;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.*;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// From 1.19, the configuration can name a class's factory.
public class FactoryInConfiguration {
    public static class Money {
        public long cents;
    }

    public static class MoneyFactory extends TypeInfoFactory<Money> {
        public TypeInformation<Money> createTypeInfo(Type type, Map<String, TypeInformation<?>> arguments) {
            return Types.GENERIC(Money.class);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Configuration settings = new Configuration();
        settings.setString("pipeline.serialization-config",
                "[FactoryInConfiguration$Money: {type: typeinfo, class: FactoryInConfiguration$MoneyFactory}]");
        env.configure(settings, Money.class.getClassLoader());
        env.fromSequence(1, 9).map(n -> new Money()).print();
        env.execute();
    }
}
