import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.*;
import com.google.gson.*;
import com.zaxxer.hikari.*;
import java.time.*;
import java.util.*;
import java.util.function.*;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.*;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.http.impl.client.HttpClients;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.JedisPoolConfig;

/** Each sink is named after the class that serialization blames for a value, if any. */
public class HeldLibraryObjects {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  static class Holder implements MapFunction<Long, Long> {
    final Object held;
    Holder(Object held) {
      this.held = held;
    }
    @Override
    public Long map(Long number) {
      return number;
    }
  }

  static void check(java.util.concurrent.Callable<Object> factory) throws Exception {
    Holder holder = new Holder(factory.call());
    try {
      numbers.map(holder).name("accepted").disableChaining();
    } catch (RuntimeException error) {
      show(error.getClass().getSimpleName(),
          error.getCause() == null ? "" : error.getCause().getMessage());
    }
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);
    check(() -> new ObjectMapper());
    check(() -> new ObjectMapper().setTimeZone(TimeZone.getTimeZone("UTC")));
    check(() -> new Gson());
    check(() -> new GsonBuilder().serializeNulls().create());
    check(() -> ImmutableList.of(1, 2));
    check(() -> ImmutableMap.of(1, new Object()));
    check(() -> Lists.newArrayList(1, 2));
    check(() -> CacheBuilder.newBuilder().maximumSize(1).build());
    check(() -> Splitter.on(','));
    check(() -> new Schema.Parser().parse("\"int\""));
    check(() -> new GenericDatumWriter<>());
    check(() -> new HikariConfig());
    check(() -> new HikariDataSource());
    check(() -> new JedisPoolConfig());
    check(() -> HttpClients.createDefault());
    check(() -> LoggerFactory.getLogger("a"));
    check(() -> new ValueStateDescriptor<>("a", Types.LONG));
    check(() -> TypeInformation.of(new TypeHint<Long>() {}));
    check(()
              -> WatermarkStrategy.forBoundedOutOfOrderness(Duration.ofSeconds(1))
                     .withIdleness(Duration.ofSeconds(1)));
    check(() -> new SimpleStringSchema(java.nio.charset.StandardCharsets.UTF_8));
    check(() -> Tuple2.of(1, new Object()));
    check(() -> new Configuration());
    check(() -> org.apache.flink.configuration.ConfigOptions.key("a").intType().noDefaultValue());
    check(() -> org.apache.flink.types.Either.Left(1));
    check(() -> new org.apache.flink.metrics.MeterView(5));
    check(() -> new ObjectMapper().readerFor(String.class));
    check(() -> HashMultimap.create());
    check(() -> com.google.common.base.Stopwatch.createStarted());

    env.execute();
  }
}
