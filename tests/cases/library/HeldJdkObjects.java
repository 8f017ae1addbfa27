import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each sink is named after the class that serialization blames for a value, if any. */
public class HeldJdkObjects {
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
    check(() -> List.of(1, 2, 3));
    check(() -> List.of(new Object()));
    check(() -> new ArrayList<>(List.of(1, 2)).subList(0, 1));
    check(() -> Arrays.asList(1, 2).subList(0, 1));
    check(() -> List.of(1, 2, 3).subList(0, 1));
    check(() -> new HashMap<>().keySet());
    check(() -> new TreeMap<>().values());
    check(() -> new ConcurrentHashMap<>().keySet());
    check(() -> ConcurrentHashMap.newKeySet());
    check(() -> Collections.unmodifiableSet(new HashMap<>().keySet()));
    check(() -> Collections.synchronizedMap(new HashMap<>()));
    check(() -> new ArrayList<>().iterator());
    check(() -> Map.entry(1, 2));
    check(() -> new AbstractMap.SimpleEntry<>(1, 2));
    check(() -> Optional.empty());
    check(() -> new AtomicReference<>(new Object()));
    check(() -> new TreeSet<String>(Comparator.reverseOrder()));
    check(() -> String.CASE_INSENSITIVE_ORDER);
    check(() -> new StringBuilder());
    check(() -> new StringJoiner(","));
    check(() -> ThreadLocal.withInitial(() -> 1));
    check(() -> new CountDownLatch(1));
    check(() -> new LinkedBlockingQueue<>());
    check(() -> new CompletableFuture<>());
    check(() -> new Random());
    check(() -> new java.io.BufferedWriter(new java.io.StringWriter()));
    check(() -> UUID.randomUUID());
    check(() -> java.nio.charset.StandardCharsets.UTF_8);
    check(() -> java.nio.charset.Charset.forName("UTF-8"));
    check(() -> java.nio.ByteBuffer.allocate(1));
    check(() -> java.nio.file.Paths.get("a"));
    check(() -> new java.io.File("a"));
    check(() -> java.time.ZoneId.of("UTC"));
    check(() -> java.time.LocalDateTime.now().plusDays(1));
    check(() -> new java.text.SimpleDateFormat("y"));
    check(() -> Calendar.getInstance());
    check(() -> java.util.regex.Pattern.compile("a"));
    check(() -> java.util.regex.Pattern.compile("a").matcher("a"));
    check(() -> new java.math.BigDecimal("1.5").add(java.math.BigDecimal.ONE));
    check(() -> Base64.getEncoder());
    check(() -> java.util.logging.Logger.getLogger("a"));
    check(() -> OptionalLong.empty());
    check(() -> new Scanner("a"));
    check(() -> new Timer(true));
    check(() -> new CyclicBarrier(2));
    check(() -> new java.util.zip.CRC32());
    check(() -> new java.io.BufferedReader(new java.io.StringReader("a")));
    check(() -> new java.io.InputStreamReader(System.in));

    env.execute();
  }
}
