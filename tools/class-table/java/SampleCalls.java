import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Stopwatch;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.collect.*;
import com.google.common.hash.*;
import com.google.common.util.concurrent.RateLimiter;
import com.google.gson.*;
import java.io.*;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.MessageDigest;
import java.sql.DriverManager;
import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import org.apache.avro.Schema;
import org.apache.commons.lang3.time.FastDateFormat;
import org.apache.flink.cep.pattern.conditions.SimpleCondition;
import org.apache.flink.configuration.ConfigOptions;
import org.apache.flink.types.Either;
import org.apache.http.client.config.RequestConfig;
import org.apache.http.impl.client.HttpClientBuilder;
import org.apache.http.impl.client.HttpClients;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Calls the constructors and factories whose results jobs keep in fields. */
final class SampleCalls {
  private final Samples samples = new Samples();

  private SampleCalls() {}

  static Samples run() throws Exception {
    SampleCalls calls = new SampleCalls();
    calls.collections();
    calls.views(new ArrayList<>(List.of(1, 2)), new LinkedList<>(List.of(1, 2)),
        Arrays.asList(1, 2), List.of(1, 2, 3), List.of(1));
    calls.views(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>(), new ConcurrentHashMap<>(),
        new Properties(), Map.of(), Map.of(1, 1));
    calls.concurrency();
    calls.textAndTime();
    calls.filesAndBytes();
    calls.flink();
    calls.guava();
    calls.formatsAndLoggers();
    // Clients are given a socket of this process, so that they reach nothing else.
    try (ServerSocket server = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"))) {
      calls.clients("127.0.0.1", server.getLocalPort());
    }
    return calls.samples;
  }

  private void collections() throws Exception {
    samples.returned(List.class, "of/0 of copyOf", List.of());
    samples.returned(List.class, "of/1 of/2", List.of(1));
    samples.returned(Set.class, "of/0 of copyOf", Set.of());
    samples.returned(Set.class, "of/1 of/2", Set.of(1));
    samples.returned(Map.class, "of ofEntries copyOf", Map.of());
    samples.returned(Map.class, "of/2", Map.of(1, 1));
    samples.made(new HashMap<>(Map.of(1, 1)).entrySet().iterator().next());
    samples.returned(Map.class, "entry", Map.entry(1, 1));
    samples.returned(Arrays.class, "asList", Arrays.asList(1));
    samples.returned(EnumSet.class, "of allOf noneOf copyOf", EnumSet.of(TimeUnit.DAYS));
    Class<?> owner = Collections.class;
    samples.returned(owner, "emptyList", Collections.emptyList());
    samples.returned(owner, "emptySet", Collections.emptySet());
    samples.returned(owner, "emptyMap", Collections.emptyMap());
    samples.returned(owner, "singleton", Collections.singleton(1));
    samples.returned(owner, "singletonList", Collections.singletonList(1));
    samples.returned(owner, "singletonMap", Collections.singletonMap(1, 1));
    samples.returned(owner, "nCopies", Collections.nCopies(2, 1));
    samples.returned(
        owner, "unmodifiableCollection", Collections.unmodifiableCollection(new ArrayList<>()));
    samples.returned(owner, "unmodifiableList", Collections.unmodifiableList(new ArrayList<>()));
    samples.returned(owner, "unmodifiableSet", Collections.unmodifiableSet(new HashSet<>()));
    samples.returned(owner, "unmodifiableMap", Collections.unmodifiableMap(new HashMap<>()));
    samples.returned(owner, "synchronizedList", Collections.synchronizedList(new ArrayList<>()));
    samples.returned(owner, "synchronizedSet", Collections.synchronizedSet(new HashSet<>()));
    samples.returned(owner, "synchronizedMap", Collections.synchronizedMap(new HashMap<>()));
    samples.returned(owner, "newSetFromMap", Collections.newSetFromMap(new HashMap<>()));
    samples.returned(owner, "reverseOrder/0", Collections.reverseOrder());
    samples.returned(Comparator.class, "naturalOrder", Comparator.naturalOrder());
    samples.returned(Comparator.class, "reverseOrder", Comparator.reverseOrder());
    samples.returned(Comparator.class, "reversed", String.CASE_INSENSITIVE_ORDER.reversed());
    samples.returned(ConcurrentHashMap.class, "newKeySet", ConcurrentHashMap.newKeySet());
    samples.made(Optional.empty());
    samples.made(new StringTokenizer("a"));
    samples.returned(Collectors.class, "toList toSet", Collectors.toList());
    samples.returned(HashSet.class, "iterator", new HashSet<>().iterator());
    samples.returned(java.util.stream.Stream.class, "of", java.util.stream.Stream.of(1));
  }

  private void views(List<?>... lists) throws Exception {
    for (List<?> list : lists) {
      samples.returned(list.getClass(), "subList", list.subList(0, 1));
      samples.returned(list.getClass(), "iterator", list.iterator());
    }
  }

  private void views(Map<?, ?>... maps) throws Exception {
    for (Map<?, ?> map : maps) {
      samples.returned(map.getClass(), "keySet", map.keySet());
      samples.returned(map.getClass(), "values", map.values());
      samples.returned(map.getClass(), "entrySet", map.entrySet());
    }
  }

  private void concurrency() throws Exception {
    Class<?> owner = Executors.class;
    samples.returned(owner, "newFixedThreadPool", Executors.newFixedThreadPool(1));
    samples.returned(owner, "newCachedThreadPool", Executors.newCachedThreadPool());
    samples.returned(owner, "newSingleThreadExecutor", Executors.newSingleThreadExecutor());
    samples.returned(owner, "newScheduledThreadPool", Executors.newScheduledThreadPool(1));
    samples.returned(
        owner, "newSingleThreadScheduledExecutor", Executors.newSingleThreadScheduledExecutor());
    samples.returned(owner, "newWorkStealingPool", Executors.newWorkStealingPool());
    samples.returned(ForkJoinPool.class, "commonPool", ForkJoinPool.commonPool());
    samples.returned(CompletableFuture.class, "completedFuture supplyAsync runAsync",
        CompletableFuture.completedFuture(1));
    samples.returned(ThreadLocal.class, "withInitial", ThreadLocal.withInitial(() -> 1));
    samples.returned(ThreadLocalRandom.class, "current", ThreadLocalRandom.current());
    samples.returned(Thread.class, "currentThread", Thread.currentThread());
    samples.returned(
        Thread.class, "getContextClassLoader", Thread.currentThread().getContextClassLoader());
    samples.returned(Class.class, "getClassLoader", SampleCalls.class.getClassLoader());
    samples.made(new CountDownLatch(1));
    samples.made(new DelayQueue<>());
    samples.made(new CyclicBarrier(1));
    samples.made(new Timer(true));
    samples.made(new ThreadPoolExecutor(1, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>()));
    samples.returned(Runtime.class, "getRuntime", Runtime.getRuntime());
  }

  private void textAndTime() throws Exception {
    samples.returned(Charset.class, "forName defaultCharset", Charset.forName("UTF-8"));
    for (String name : List.of("GBK", "GB2312", "GB18030", "ISO-8859-1", "US-ASCII", "UTF-16")) {
      samples.returned(Charset.class, "forName:" + name, Charset.forName(name));
    }
    samples.made(System.out);
    samples.made(new Scanner("a"));
    samples.made(new Formatter());
    samples.made(new StringJoiner(","));
    samples.returned(Class.class, "getMethod getDeclaredMethod", String.class.getMethod("length"));
    samples.returned(Pattern.class, "compile", Pattern.compile("a"));
    samples.returned(Pattern.class, "matcher", Pattern.compile("a").matcher("a"));
    samples.returned(DateTimeFormatter.class, "ofPattern withZone withLocale",
        DateTimeFormatter.ofPattern("yyyy-MM-dd"));
    samples.returned(DateTimeFormatterBuilder.class, "toFormatter",
        new DateTimeFormatterBuilder().appendPattern("yyyy").toFormatter());
    samples.returned(ZoneId.class, "of systemDefault", ZoneId.of("Asia/Shanghai"));
    samples.returned(Clock.class, "systemUTC systemDefaultZone", Clock.systemUTC());
    samples.returned(TimeZone.class, "getTimeZone getDefault", TimeZone.getTimeZone("UTC"));
    samples.returned(Calendar.class, "getInstance", Calendar.getInstance(Locale.US));
    samples.returned(NumberFormat.class, "getInstance getNumberInstance getPercentInstance",
        NumberFormat.getInstance());
    samples.returned(DateFormat.class, "getInstance getDateInstance getDateTimeInstance",
        DateFormat.getInstance());
  }

  private void filesAndBytes() throws Exception {
    File file = File.createTempFile("joblens", null);
    file.deleteOnExit();
    samples.made(new FileInputStream(file));
    samples.made(new FileOutputStream(file));
    samples.made(new RandomAccessFile(file, "r"));
    samples.made(new InputStreamReader(InputStream.nullInputStream()));
    samples.made(new BufferedReader(new InputStreamReader(InputStream.nullInputStream())));
    samples.made(new PrintWriter(file));
    samples.made(new StringWriter());
    samples.made(new java.net.Socket());
    samples.made(new java.util.zip.CRC32());
    samples.made(new java.util.zip.Deflater());
    samples.made(new java.util.zip.Inflater());
    samples.made(new javax.crypto.spec.SecretKeySpec(new byte[16], "AES"));
    samples.returned(Cipher.class, "getInstance", Cipher.getInstance("AES"));
    samples.returned(Mac.class, "getInstance", Mac.getInstance("HmacSHA256"));
    samples.returned(Base64.class, "getEncoder getUrlEncoder", Base64.getEncoder());
    samples.returned(Base64.class, "getDecoder getUrlDecoder", Base64.getDecoder());
    samples.returned(MessageDigest.class, "getInstance", MessageDigest.getInstance("MD5"));
    samples.returned(ByteBuffer.class, "allocate wrap", ByteBuffer.allocate(1));
    samples.returned(ByteBuffer.class, "allocateDirect", ByteBuffer.allocateDirect(1));
    samples.returned(Paths.class, "get", Paths.get("a"));
    samples.returned(Path.class, "of resolve", Path.of("a"));
    samples.returned(File.class, "toPath", new File("a").toPath());
  }

  private void flink() throws Exception {
    samples.made(ConfigOptions.key("a").stringType().noDefaultValue());
    samples.made(org.apache.flink.configuration.description.TextElement.text("a"));
    samples.made(new org.apache.flink.metrics.MeterView(5));
    samples.returned(Either.class, "Left", Either.Left(1));
    samples.returned(Either.class, "Right", Either.Right(1));
    samples.made(SimpleCondition.of(value -> true));
    samples.listed("org.apache.flink.connector.datagen.source.GeneratorSourceReaderFactory");
    samples.listed("org.apache.flink.api.common.ExecutionConfig$MapBasedJobParameters");
    samples.listed("java.lang.ProcessEnvironment$StringEnvironment");
  }

  private void guava() throws Exception {
    samples.returned(Range.class, "closed open closedOpen openClosed", Range.closed(1, 2));
    samples.returned(Stopwatch.class, "createStarted createUnstarted", Stopwatch.createStarted());
    samples.returned(HashMultimap.class, "create", HashMultimap.create());
    samples.returned(ArrayListMultimap.class, "create", ArrayListMultimap.create());
    samples.returned(HashBasedTable.class, "create", HashBasedTable.create());
    samples.returned(HashBiMap.class, "create", HashBiMap.create());
    samples.returned(EvictingQueue.class, "create", EvictingQueue.create(1));
    samples.returned(BloomFilter.class, "create", BloomFilter.create(Funnels.longFunnel(), 1));
    samples.returned(Hashing.class, "murmur3_128", Hashing.murmur3_128());
    samples.returned(ImmutableList.class, "of copyOf", ImmutableList.of(1, 2));
    samples.returned(ImmutableSet.class, "of copyOf", ImmutableSet.of(1, 2));
    samples.returned(ImmutableMap.class, "of copyOf", ImmutableMap.of(1, 1, 2, 2));
    samples.returned(Splitter.class, "on trimResults omitEmptyStrings", Splitter.on(','));
    samples.returned(Joiner.class, "on", Joiner.on(','));
    samples.returned(RateLimiter.class, "create", RateLimiter.create(1));
    samples.returned(CacheBuilder.class, "newBuilder", CacheBuilder.newBuilder());
    samples.returned(CacheBuilder.class, "build/0", CacheBuilder.newBuilder().build());
    samples.returned(CacheBuilder.class, "build/1",
        CacheBuilder.newBuilder().build(
            CacheLoader.from(com.google.common.base.Functions.identity())));
  }

  private void formatsAndLoggers() throws Exception {
    samples.made(new ObjectMapper());
    samples.returned(ObjectMapper.class, "reader readerFor", new ObjectMapper().reader());
    samples.returned(ObjectMapper.class, "writer writerFor", new ObjectMapper().writer());
    samples.returned(ObjectMapper.class, "createObjectNode", new ObjectMapper().createObjectNode());
    samples.returned(GsonBuilder.class, "create", new GsonBuilder().create());
    samples.made(new JsonObject());
    samples.made(new org.yaml.snakeyaml.Yaml());
    Schema schema = new Schema.Parser().parse("{\"type\":\"record\",\"name\":\"A\",\"fields\":[]}");
    samples.returned(Schema.Parser.class, "parse", schema);
    samples.returned(Schema.class, "create", Schema.create(Schema.Type.INT));
    samples.made(new org.apache.avro.generic.GenericDatumWriter<>(schema));
    samples.made(new org.apache.avro.generic.GenericDatumReader<>(schema));
    samples.made(new org.apache.avro.generic.GenericData.Record(schema));
    samples.returned(FastDateFormat.class, "getInstance", FastDateFormat.getInstance("yyyy"));
    samples.returned(
        org.slf4j.LoggerFactory.class, "getLogger", org.slf4j.LoggerFactory.getLogger("a"));
    samples.returned(org.apache.logging.log4j.LogManager.class, "getLogger",
        org.apache.logging.log4j.LogManager.getLogger("a"));
    samples.returned(
        org.apache.log4j.Logger.class, "getLogger", org.apache.log4j.Logger.getLogger("a"));
    samples.returned(
        java.util.logging.Logger.class, "getLogger", java.util.logging.Logger.getLogger("a"));
  }

  private void clients(String host, int port) throws Exception {
    Map<String, Object> settings = Map.of("bootstrap.servers", host + ":" + port);
    try (var producer =
             new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
         var consumer =
             new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
      samples.made(producer);
      samples.made(consumer);
    }
    samples.made(new org.apache.kafka.clients.producer.ProducerRecord<>("a", "b"));
    samples.made(new redis.clients.jedis.HostAndPort(host, port));
    samples.returned(RequestConfig.class, "custom", RequestConfig.custom());
    samples.returned(RequestConfig.Builder.class, "build", RequestConfig.custom().build());
    samples.made(new redis.clients.jedis.Jedis(host, port));
    samples.made(new redis.clients.jedis.JedisPool(host, port));
    samples.made(new com.zaxxer.hikari.HikariConfig());
    samples.made(new com.zaxxer.hikari.HikariDataSource());
    samples.made(new com.alibaba.druid.pool.DruidDataSource());
    samples.made(new org.apache.commons.dbcp2.BasicDataSource());
    samples.returned(
        DriverManager.class, "getConnection:JDBC:H2", DriverManager.getConnection("jdbc:h2:mem:"));
    samples.returned(HttpClients.class, "createDefault", HttpClients.createDefault());
    samples.returned(HttpClients.class, "custom", HttpClients.custom());
    samples.returned(HttpClientBuilder.class, "create", HttpClientBuilder.create());
    samples.returned(HttpClientBuilder.class, "build", HttpClientBuilder.create().build());
    samples.returned(
        java.net.http.HttpClient.class, "newHttpClient", java.net.http.HttpClient.newHttpClient());
    samples.returned(java.net.http.HttpClient.Builder.class, "build",
        java.net.http.HttpClient.newBuilder().build());
    samples.returned(
        java.net.http.HttpClient.class, "newBuilder", java.net.http.HttpClient.newBuilder());
    samples.made(new okhttp3.OkHttpClient());
  }
}
