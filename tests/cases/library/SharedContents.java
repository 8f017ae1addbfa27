import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Collections that write through to others, and orders that decide which keys are the same. */
public class SharedContents {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(Arrays.toString(values)).disableChaining();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    String[] topics = {"c", "a", "b"};
    List<String> view = Arrays.asList(topics);
    Collections.sort(view);
    topics[0] = "z";
    show(view, Arrays.toString(topics));

    Map<String, Integer> widths = new TreeMap<>(Map.of("a", 1, "b", 2));
    Set<String> names = widths.keySet();
    for (Map.Entry<String, Integer> entry : widths.entrySet()) entry.setValue(entry.getValue() * 2);
    widths.put("c", 3);
    show(widths, names, widths.replace("a", 5), widths.replace("x", 6), widths.values());

    TreeSet<String> byLength = new TreeSet<>(Comparator.comparing(String::length));
    Collections.addAll(byLength, "ccc", "a", "b", "dd");
    TreeSet<String> copy = new TreeSet<>(byLength);
    copy.add("ee");
    Set<String> anyCase = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    Collections.addAll(anyCase, "b", "A", "a", "B");
    show(byLength, copy, byLength.contains("zz"), anyCase);

    List<String> withNull = new ArrayList<>(Arrays.asList("b", null, "a"));
    withNull.sort(Comparator.nullsLast(Comparator.naturalOrder()));
    List<String> checked = Collections.checkedList(withNull, String.class);
    checked.add("c");
    show(withNull, Collections.max(List.of("aa", "bb", "c"), Comparator.comparing(String::length)));

    Queue<String> queue = new ArrayBlockingQueue<>(4, false, List.of("a", "b"));
    Stack<String> stack = new Stack<>();
    show(queue.poll(), queue, stack.push("a"), stack.push("b"), stack.pop(), stack.peek());
    List<Integer> ports = new ArrayList<>(List.of(2, 1, 0));
    show(ports.remove(Integer.valueOf(2)), ports.remove(1), ports);
    AtomicInteger counter = new AtomicInteger(2);
    show(counter.accumulateAndGet(3, (a, b) -> a * b), counter.getAndDecrement(), counter.get());
    env.execute();
  }
}
