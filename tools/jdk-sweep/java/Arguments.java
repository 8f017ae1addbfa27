import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Java source for an argument of each type that the JDK's methods take. */
final class Arguments {
  static final String PLAIN = "new Plain()";
  static final String CLIENT = "new Client()";
  static final String INNER = "new Inner()";
  private static final String SERIALIZABLE_ORDER = "(Comparator & Serializable) (a, b) -> 1";

  /** `#` stands for the thing that is carried. It comes last, after one that is harmless. */
  private static final Map<String, String> CARRIERS = table("""
      Object #
      Comparable #
      Delayed #
      Object[] new Object[] {new Plain(), #}
      Iterable new ArrayList<>(Arrays.asList(new Plain(), #))
      Collection new ArrayList<>(Arrays.asList(new Plain(), #))
      List new ArrayList<>(Arrays.asList(new Plain(), #))
      Set new LinkedHashSet<>(Arrays.asList(new Plain(), #))
      SortedSet new TreeSet<>(Arrays.asList(new Plain(), #))
      NavigableSet new TreeSet<>(Arrays.asList(new Plain(), #))
      Queue new LinkedList<>(Arrays.asList(new Plain(), #))
      Deque new ArrayDeque<>(Arrays.asList(new Plain(), #))
      BlockingQueue new LinkedBlockingQueue<>(Arrays.asList(new Plain(), #))
      PriorityQueue new PriorityQueue<>(Arrays.asList(new Plain(), #))
      Map new HashMap<>(Collections.singletonMap(new Plain(), #))
      SortedMap new TreeMap<>(Collections.singletonMap(new Plain(), #))
      NavigableMap new TreeMap<>(Collections.singletonMap(new Plain(), #))
      EnumMap new EnumMap<>(Collections.singletonMap(TimeUnit.DAYS, #))
      Entry new AbstractMap.SimpleEntry<>(new Plain(), #)
      Entry[] new Map.Entry[] {new AbstractMap.SimpleEntry<>(new Plain(), #)}
      Iterator Arrays.asList(new Plain(), #).iterator()
      Enumeration Collections.enumeration(Arrays.asList(new Plain(), #))
      Spliterator Arrays.asList(new Plain(), #).spliterator()
      Stream java.util.stream.Stream.of(new Plain(), #)
      """);

  /** Where the carrier itself, and not what it carries, is the trouble or the exception. */
  private static final Map<String, List<String>> ODD_CARRIERS = Map.of(
      "Map", List.of("new WeakHashMap<>()", "new HashMap<>()"),
      "Collection", List.of("new HashMap<>().keySet()"),
      "Set", List.of("new HashMap<>().keySet()"),
      "List", List.of("new ArrayList<>().subList(0, 0)", "new LinkedList<>(List.of(new Client()))"),
      "SortedSet", List.of("new TreeSet<>((a, b) -> 0)"),
      "PriorityQueue", List.of("new PriorityQueue<>((a, b) -> 0)"),
      "SortedMap", List.of("new TreeMap<>((a, b) -> 0)"));

  private static final Map<String, String> VALUES = table("""
      boolean true
      byte (byte) 1
      short (short) 1
      char 'a'
      int 1
      long 1L
      float 0.5f
      double 0.5
      byte[] new byte[] {1, 2}
      int[] new int[] {1, 2}
      long[] new long[] {1, 2}
      double[] new double[] {1, 2}
      String "a"
      CharSequence "a"
      Class Object.class
      Enum TimeUnit.DAYS
      Enum[] new TimeUnit[] {TimeUnit.HOURS}
      EnumSet EnumSet.of(TimeUnit.DAYS)
      TimeUnit TimeUnit.MILLISECONDS
      Locale Locale.ROOT
      TimeZone TimeZone.getTimeZone("UTC")
      ZoneId java.time.ZoneId.of("UTC")
      Instant java.time.Instant.ofEpochMilli(1)
      Level java.util.logging.Level.INFO
      Random new Random(1)
      Properties new Properties()
      Throwable new Exception()
      Appendable new StringBuilder()
      Readable new java.io.StringReader("a")
      Reader new java.io.StringReader("a")
      InputStream new java.io.ByteArrayInputStream(new byte[0])
      OutputStream new java.io.ByteArrayOutputStream()
      Collector java.util.stream.Collectors.toList()
      """);

  private Arguments() {}

  static Map<String, String> table(String lines) {
    return lines.lines()
        .map(line -> line.split(" ", 2))
        .collect(Collectors.toMap(row -> row[0], row -> row[1]));
  }

  /** Whether an argument of this type can bring the user's objects along. */
  static boolean carries(Class<?> type) {
    return CARRIERS.containsKey(type.getSimpleName())
        || (!VALUES.containsKey(type.getSimpleName()) && lambda(type) != null);
  }

  /** An argument that serializes. Null where there is none of this type. */
  static String harmless(Class<?> type) {
    String name = type.getSimpleName();
    if (CARRIERS.containsKey(name))
      return CARRIERS.get(name).replace("#", PLAIN);
    if (VALUES.containsKey(name) || lambda(type) == null)
      return VALUES.get(name);
    return type == Comparator.class ? SERIALIZABLE_ORDER
                                    : "(" + nameOf(type) + " & Serializable) " + lambda(type);
  }

  /** Arguments that do not serialize as they are, and others that are worth a try. */
  static List<String> troublesome(Class<?> type, boolean isOverloaded) {
    List<String> found = new ArrayList<>(ODD_CARRIERS.getOrDefault(type.getSimpleName(), List.of()));
    String carrier = CARRIERS.get(type.getSimpleName());
    if (carrier != null)
      found.add(carrier.replace("#", CLIENT));
    else if (carries(type))
      found.add((isOverloaded ? "(" + nameOf(type) + ") " : "") + lambda(type));
    if (type == Object.class || type == Comparator.class)
      found.add(INNER);
    return found;
  }

  /** As the job's imports let it be written. */
  static String nameOf(Class<?> type) {
    return type.getCanonicalName().replaceFirst(
        "^java\\.(lang|util(\\.concurrent(\\.atomic)?|\\.function)?)\\.(?=[A-Z])", "");
  }

  /** Null where the type is no functional interface. */
  private static String lambda(Class<?> type) {
    List<Method> open = Arrays.stream(type.getMethods())
                            .filter(method -> Modifier.isAbstract(method.getModifiers()))
                            .filter(method -> !method.getName().equals("equals"))
                            .toList();
    if (!type.isInterface() || open.size() != 1)
      return null;
    Class<?> returned = open.get(0).getReturnType();
    String result = returned == void.class ? "{}"
        : returned == Object.class         ? "\"b\""
                                           : VALUES.getOrDefault(returned.getName(), "null");
    return IntStream.range(0, open.get(0).getParameterCount())
        .mapToObj(index -> Character.toString('a' + index))
        .collect(Collectors.joining(", ", "(", ") -> " + result));
  }
}
